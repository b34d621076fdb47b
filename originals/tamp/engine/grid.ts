import { directions, offsets, opposite, type Direction, type Point } from '../../shared/engine/index.ts';
import type { Cart, Mover, TampState, Tile } from './types.ts';

export const columns = 13;
export const rows = 11;

/** The side of a cell, and of every sprite, in pixels. */
export const cellPixels = 16;

export const cells: readonly Point[] = /* @__PURE__ */ Array.from({ length: columns * rows }, (_, index) => ({
  x: index % columns,
  y: Math.floor(index / columns),
}));

export type Ground = Pick<TampState, 'tiles' | 'charges' | 'seam'>;

export function indexOf({ x, y }: Point): number {
  return y * columns + x;
}

export function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function includes(places: readonly Point[] | undefined, cell: Point): boolean {
  return places?.some((place) => same(place, cell)) ?? false;
}

export function beside({ x, y }: Point, direction: Direction, distance = 1): Point {
  return { x: x + offsets[direction].x * distance, y: y + offsets[direction].y * distance };
}

/** The rock round the grid counts as pillar. */
export function tileAt(tiles: readonly Tile[], cell: Point): Tile {
  return cell.x < 0 || cell.x >= columns ? 'pillar' : (tiles[indexOf(cell)] ?? 'pillar');
}

export function hasCharge({ charges }: Ground, cell: Point): boolean {
  return includes(charges, cell);
}

/** A rolling cart is no obstacle, only a danger. */
export function standingCart({ seam }: Ground, cell: Point): Cart | undefined {
  return seam?.carts.find((cart) => cart.chain === null && same(cart, cell));
}

export function isOpen(ground: Ground, cell: Point): boolean {
  const tile = tileAt(ground.tiles, cell);
  return tile !== 'pillar' && tile !== 'brick' && !hasCharge(ground, cell) && !standingCart(ground, cell);
}

/** Where a mover is, in cells, `fraction` of a step from now. */
export function positionOf(mover: Mover, fraction = 0): Point {
  return beside(mover, mover.heading, -Math.max(mover.remaining - fraction, 0) / mover.pace);
}

export function cellBehind(mover: Mover): Point {
  return beside(mover, opposite[mover.heading]);
}

export function nearestCell(mover: Mover): Point {
  return mover.remaining * 2 >= mover.pace ? cellBehind(mover) : { x: mover.x, y: mover.y };
}

export function setOff(mover: Mover, heading: Direction): void {
  Object.assign(mover, beside(mover, heading), { heading, remaining: mover.pace });
}

export function turnBack(mover: Mover): void {
  const walked = mover.pace - mover.remaining;
  setOff(mover, opposite[mover.heading]);
  mover.remaining = walked;
}

/** The cheapest walk from any source to each cell. `cost` is the price of entering a cell, and `isBarred` forbids a step. */
export function distancesFrom(
  sources: readonly Point[],
  cost: (cell: Point) => number,
  isBarred?: (from: number, to: number) => boolean,
): number[] {
  const costs = cells.map(cost);
  const distances = cells.map(() => Infinity);
  const queue = sources.map(indexOf);
  for (const index of queue) distances[index] = 0;
  for (const index of queue) {
    for (const next of neighboursOf(index)) {
      const distance = (distances[index] as number) + (costs[next] as number);
      if (distance >= (distances[next] as number) || isBarred?.(index, next)) continue;
      distances[next] = distance;
      queue.push(next);
    }
  }
  return distances;
}

const neighbours = /* @__PURE__ */ cells.map((cell) =>
  directions
    .map((direction) => beside(cell, direction))
    .filter(({ x, y }) => x >= 0 && x < columns && y >= 0 && y < rows)
    .map(indexOf),
);

export function neighboursOf(index: number): readonly number[] {
  return neighbours[index] ?? [];
}

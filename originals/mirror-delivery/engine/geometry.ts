import { between, closestApproach, distance, type Point } from '../../shared/engine/index.ts';
import { columnOf, rowOf, tileIn, tiles, tileSize, topOf, type Rows } from './world.ts';

export { between, closestApproach, distance };

/** The point `stride` along the way, or the target itself if that is nearer. */
export function toward(from: Point, to: Point, stride: number): Point {
  const gap = distance(from, to);
  return gap <= stride ? { x: to.x, y: to.y } : between(from, to, stride / gap);
}

export function nearest<T extends Point>(points: readonly T[], to: Point): T | undefined {
  let best: T | undefined;
  for (const point of points) if (!best || distance(point, to) < distance(best, to)) best = point;
  return best;
}

/** The part of a flight, from 0 to 1, that one coordinate spends between two lines. */
function timeBetween(from: number, to: number, low: number, high: number): [number, number] {
  if (from === to) return from >= low && from <= high ? [0, 1] : [1, 0];
  const [first, second] = [(low - from) / (to - from), (high - from) / (to - from)];
  return [Math.max(0, Math.min(first, second)), Math.min(1, Math.max(first, second))];
}

/** Whether a straight flight comes within `margin` of a roof. The whole line counts, so no speed slips past a corner. */
export function crossesRoof(rows: Rows, from: Point, to: Point, margin: number): boolean {
  const lastColumn = columnOf(Math.max(from.x, to.x) + margin);
  const lastRow = rowOf(Math.max(from.y, to.y) + margin);
  for (let row = rowOf(Math.min(from.y, to.y) - margin); row <= lastRow; row++) {
    for (let column = columnOf(Math.min(from.x, to.x) - margin); column <= lastColumn; column++) {
      if (tileIn(rows, column, row) !== tiles.roof) continue;
      const [left, top] = [column * tileSize, topOf(row)];
      const across = timeBetween(from.x, to.x, left - margin, left + tileSize + margin);
      const down = timeBetween(from.y, to.y, top - margin, top + tileSize + margin);
      if (Math.max(across[0], down[0]) <= Math.min(across[1], down[1])) return true;
    }
  }
  return false;
}

import type { Point } from '../../shared/engine/index.ts';

export const stepsPerSecond = 60;
export const tileSize = 16;
export const columnCount = 40;
export const rowCount = 23;
export const worldWidth = 640;
export const worldHeight = 400;
export const worldSize = { width: worldWidth, height: worldHeight } as const;

/** The top of the unused row. It holds whatever falls through a map with no floor. */
export const streetY = 384;

/** In the order of the 2013 game's digits. */
export const tiles = {
  empty: '.',
  platform: '=',
  ladder: 'H',
  roof: '^',
  wall: '#',
  zone: 'D',
  nest: 'N',
  dispenser: 'C',
} as const;

export type TileName = keyof typeof tiles;

/** A map: one character a tile. */
export type Rows = readonly string[];

/** How far past a platform's end Luke's middle can be while he still stands on it. */
const footReach = 6;
const handReach = 3;

/** Feet exactly on a line belong to the tile above it. */
const hair = 0.001;

export function columnOf(x: number): number {
  return Math.floor(x / tileSize);
}

/** The status row comes first, so row 0 starts one tile down. */
export function rowOf(y: number): number {
  return Math.floor(y / tileSize) - 1;
}

export function rowOfFeet(y: number): number {
  return rowOf(y - hair);
}

export function topOf(row: number): number {
  return (row + 1) * tileSize;
}

export function middleOf(column: number): number {
  return (column + 0.5) * tileSize;
}

export function centreOf(column: number, row: number): Point {
  return { x: middleOf(column), y: topOf(row) + tileSize / 2 };
}

export function tileIn(rows: Rows, column: number, row: number): string {
  const inside = column >= 0 && column < columnCount && row >= 0 && row < rowCount;
  return inside ? (rows[row] as string).charAt(column) : tiles.empty;
}

export function tileAt(rows: Rows, x: number, y: number): string {
  return tileIn(rows, columnOf(x), rowOf(y));
}

/** Whether a tile can be stood on: a platform, the top of a ladder, or the street. */
export function isFloor(rows: Rows, column: number, row: number): boolean {
  if (row >= rowCount) return column >= 0 && column < columnCount;
  const tile = tileIn(rows, column, row);
  return tile === tiles.platform || (tile === tiles.ladder && tileIn(rows, column, row - 1) !== tiles.ladder);
}

/** Whether feet on the line `y` have something under them. */
export function floorUnder(rows: Rows, x: number, y: number): boolean {
  const row = rowOf(y);
  return isFloor(rows, columnOf(x - footReach), row) || isFloor(rows, columnOf(x + footReach), row);
}

/** The column of the ladder that someone with feet here can hold, or -1. */
export function ladderColumn(rows: Rows, x: number, y: number): number {
  const row = rowOfFeet(y);
  const own = columnOf(x);
  if (tileIn(rows, own, row) === tiles.ladder) return own;
  const beside = columnOf(x < middleOf(own) ? x - handReach : x + handReach);
  return tileIn(rows, beside, row) === tiles.ladder ? beside : -1;
}

/** Where something left at this point comes to rest. Inside a floor, that is on top of it. */
export function settle(rows: Rows, { x, y }: Point): Point {
  let line = Math.min(topOf(Math.max(rowOf(y), 0)), streetY);
  while (line < streetY && !floorUnder(rows, x, line)) line += tileSize;
  return { x, y: line };
}

/** Whether a figure with feet here overlaps a tile of this kind. */
export function standsAt(rows: Rows, { x, y }: Point, tile: string): boolean {
  const row = rowOfFeet(y);
  for (let column = columnOf(x - handReach); column <= columnOf(x + handReach); column++) {
    if (tileIn(rows, column, row) === tile || tileIn(rows, column, row - 1) === tile) return true;
  }
  return false;
}

/** The centre of every tile of a kind. */
export function findTiles(rows: Rows, tile: string): Point[] {
  return rows.flatMap((line, row) =>
    line.split('').flatMap((each, column) => (each === tile ? [centreOf(column, row)] : [])),
  );
}

/** By the level's clock, which does not run while everyone waits. */
export function secondsPlayed({ map, stepsLeft }: { map: { seconds: number }; stepsLeft: number }): number {
  return (Math.round(map.seconds * stepsPerSecond) - stepsLeft) / stepsPerSecond;
}

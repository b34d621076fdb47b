import type { Point } from '../../shared/engine/index.ts';
import { pixelOf } from '../engine/contact.ts';
import { cellPixels, columns, rows } from '../engine/grid.ts';

/** The rock round the grid. The far wall is seen face on, so it is deeper. */
export const margin = { side: 8, top: 16, bottom: 8 } as const;

export const screenWidth = columns * cellPixels + 2 * margin.side;
export const screenHeight = rows * cellPixels + margin.top + margin.bottom;

/** The top left pixel of a position in cells. */
export function cornerOf({ x, y }: Point): Point {
  return { x: margin.side + pixelOf(x), y: margin.top + pixelOf(y) };
}

/** A number that looks random but belongs to a place, so that texture never crawls. */
export function scatter({ x, y }: Point, salt = 0): number {
  const mixed = Math.imul(Math.round(x * 73 + y * 1009) + salt * 7919 + 11, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12;
}

export function pick<T>(choices: readonly T[], number: number): T {
  return choices[number % choices.length] as T;
}

import type { Point } from '../../shared/engine/index.ts';
import type { Pen } from '../../shared/game.ts';

/** Line widths, in a picture that runs from -1 to 1. */
export const weights = { hair: 0.005, fine: 0.008, plain: 0.0105, bold: 0.015 };

export function around({ x, y }: Point, radians: number, radius: number): Point {
  return { x: x + radius * Math.cos(radians), y: y + radius * Math.sin(radians) };
}

export function polygon(center: Point, radius: number, sides: number, radians = 0): Point[] {
  const corners: Point[] = [];
  for (let at = 0; at < sides; at++)
    corners.push(around(center, radians + (2 * Math.PI * at) / sides, radius));
  return corners;
}

/** Lines that point away from a centre, between two radii. */
export function rays(pen: Pen, center: Point, from: number, to: number, count: number, radians = 0): void {
  const inner = polygon(center, from, count, radians);
  polygon(center, to, count, radians).forEach((outer, at) => pen.trace([inner[at]!, outer]));
}

/** A number from 0 to 1 that looks random, but is always the same for the same two whole numbers. */
export function scatter(one: number, other = 0): number {
  const mixed = Math.imul(one + 1, 0x9e3779b1) ^ Math.imul(other + 7, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}

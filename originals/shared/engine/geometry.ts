import type { Point } from './direction.ts';
import { clamp, lerp, magnitude } from './math.ts';

export function distance(from: Point, to: Point): number {
  return magnitude(to.x - from.x, to.y - from.y);
}

export function between(from: Point, to: Point, amount: number): Point {
  return { x: lerp(from.x, to.x, amount), y: lerp(from.y, to.y, amount) };
}

/** How near the straight path from `from` to `to` comes to a point. */
export function closestApproach(from: Point, to: Point, point: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return distance(between(from, to, clamp(along, 0, 1)), point);
}

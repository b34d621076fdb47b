/** Shorthand for the two libraries. A drawing is a list of `x,y` pairs as on graph paper, with `y` upward. */
import type { Point } from '../../../shared/engine/index.ts';
import { cosine, sine } from './trigonometry.ts';
import type { Web } from './web.ts';

export function drawn(pairs: string): Point[] {
  return pairs.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y: 0 - y };
  });
}

function leftHalf(right: Point[]): Point[] {
  return right
    .filter(({ x }) => x !== 0)
    .map(({ x, y }) => ({ x: -x, y }))
    .reverse();
}

/** A closed outline from its right half, drawn from the bottom up. */
export function mirrored(pairs: string): Point[] {
  const right = drawn(pairs);
  return [...right, ...leftHalf(right)];
}

/** An open outline from its right half, drawn from the middle outward. */
export function spread(pairs: string): Point[] {
  const right = drawn(pairs);
  return [...leftHalf(right), ...right];
}

/** A closed outline from one sector, repeated anticlockwise. */
export function spun(sectors: number, pairs: string): Point[] {
  const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return Array.from({ length: sectors }, (_, sector) => {
    const [sin, cos] = [sine(sector / sectors), cosine(sector / sectors)];
    return drawn(pairs).map(({ x, y }) => ({ x: round(x * cos + y * sin), y: round(y * cos - x * sin) }));
  }).flat();
}

export function closedWeb(name: string, points: Point[], eye: string, far = 0.23): Web {
  return { name, points, closed: true, eye: drawn(eye)[0]!, far };
}

export function openWeb(name: string, points: Point[], eye: string, far = 0.23): Web {
  return { ...closedWeb(name, points, eye, far), closed: false };
}

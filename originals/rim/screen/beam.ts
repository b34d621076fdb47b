import type { Point } from '../../shared/engine/direction.ts';
import { clamp } from '../../shared/engine/math.ts';

/** Line widths, in a picture that runs from -1 to 1. */
export const weights = { hair: 0.005, fine: 0.008, plain: 0.0105, bold: 0.015 };

export interface Pen {
  colour: string;
  /** 0 fills instead of stroking. */
  weight: number;
  alpha: number;
  path: Path2D;
  /** Whether it is left off a lit screen. */
  printOnly: boolean;
}

/** Soft light under the lines: a shape filled from `alphas[0]` at `centre` to `alphas[1]` at `radius`. */
export interface Wash {
  colour: string;
  centre: Point;
  radius: number;
  alphas: readonly [number, number];
  /** The whole picture, if absent. Only a wash with a shape is printed on paper. */
  path?: Path2D;
}

/** Text that the stroke font cannot write. */
export interface Caption extends Point {
  text: string;
  colour: string;
  height: number;
}

/** Strengths are rounded to this many levels, so that fading marks still share their pens. */
const alphaLevels = 8;

/** A picture as a list of pens. All marks of one colour and weight are one path, and so one call to the canvas. */
export class Beam {
  readonly pens = new Map<string, Pen>();
  readonly washes: Wash[] = [];
  readonly captions: Caption[] = [];
  /** Multiplies the strength of whatever is drawn next. */
  strength = 1;

  pen(colour: string, weight: number, strength = 1, printOnly = false): Path2D {
    const alpha = Math.ceil(clamp(strength * this.strength, 0, 1) * alphaLevels) / alphaLevels;
    const key = `${colour} ${weight} ${alpha} ${printOnly}`;
    let pen = this.pens.get(key);
    if (!pen) this.pens.set(key, (pen = { colour, weight, alpha, printOnly, path: new Path2D() }));
    return pen.path;
  }

  fill(colour: string, strength = 1): Path2D {
    return this.pen(colour, 0, strength);
  }

  /** Flat colour that does on paper what glow does on a screen: it makes a shape stand out. */
  plate(colour: string): Path2D {
    return this.pen(colour, 0, 1, true);
  }

  wash(wash: Wash): void {
    this.washes.push({ ...wash, alphas: [wash.alphas[0] * this.strength, wash.alphas[1] * this.strength] });
  }
}

export function trace(path: Path2D, points: readonly Point[], closed = false): void {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  if (closed) path.closePath();
}

export function around({ x, y }: Point, radians: number, radius: number): Point {
  return { x: x + radius * Math.cos(radians), y: y + radius * Math.sin(radians) };
}

export function polygon(centre: Point, radius: number, sides: number, radians = 0): Point[] {
  const corners: Point[] = [];
  for (let at = 0; at < sides; at++)
    corners.push(around(centre, radians + (2 * Math.PI * at) / sides, radius));
  return corners;
}

/** Lines that point away from a centre, between two radii. */
export function rays(
  path: Path2D,
  centre: Point,
  from: number,
  to: number,
  count: number,
  radians = 0,
): void {
  const inner = polygon(centre, from, count, radians);
  polygon(centre, to, count, radians).forEach((outer, at) => trace(path, [inner[at]!, outer]));
}

/** A number from 0 to 1 that looks random, but is always the same for the same two whole numbers. */
export function scatter(one: number, other = 0): number {
  const mixed = Math.imul(one + 1, 0x9e3779b1) ^ Math.imul(other + 7, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}

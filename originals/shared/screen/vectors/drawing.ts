import type { Point } from '../../engine/direction.ts';
import { clamp } from '../../engine/math.ts';
import type { Lettering, Pen, VectorScreen, Wash } from './vector-screen.ts';

export function tracePath(path: CanvasPath, points: readonly Point[], closed = false): void {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  if (closed) path.closePath();
}

/** All marks of one colour and width are one path, and so one call to the canvas. */
export interface Marks extends Pen {
  color: string;
  /** 0 fills instead of stroking. */
  width: number;
  alpha: number;
  /** Whether it is left off a lit screen. */
  printOnly: boolean;
  isActor: boolean;
  path: Path2D;
}

export interface Label extends Required<Lettering> {
  text: string;
  strength: number;
}

/** Strengths are rounded to this many levels, so that fading marks still share their pens. */
const alphaLevels = 8;

const widestLine = 1.76;

/** One frame, kept as a list so that it can be shown again at another size or in another finish. */
export class Drawing implements VectorScreen {
  readonly marks = new Map<string, Marks>();
  readonly washes: Wash[] = [];
  readonly labels: Label[] = [];
  strength = 1;
  #isActor = false;

  actors(draw: () => void): void {
    const before = this.#isActor;
    this.#isActor = true;
    draw();
    this.#isActor = before;
  }

  pen(color: string, width: number, strength = 1, printOnly = false): Pen {
    const alpha = Math.ceil(clamp(strength * this.strength, 0, 1) * alphaLevels) / alphaLevels;
    const isActor = this.#isActor;
    const key = `${color} ${width} ${alpha} ${printOnly} ${isActor}`;
    let marks = this.marks.get(key);
    if (!marks) {
      const path = new Path2D();
      const trace: Pen['trace'] = (points, closed) => tracePath(path, points, closed);
      this.marks.set(key, (marks = { color, width, alpha, printOnly, isActor, path, trace }));
    }
    return marks;
  }

  fill(color: string, strength = 1): Pen {
    return this.pen(color, 0, strength);
  }

  plate(color: string): Pen {
    return this.pen(color, 0, 1, true);
  }

  wash(wash: Wash): void {
    const [inner, outer] = wash.strengths;
    this.washes.push({ ...wash, strengths: [inner * this.strength, outer * this.strength] });
  }

  text(words: string, { color, x = 0, y, height, align = 'center', maxWidth = widestLine }: Lettering): void {
    const { strength } = this;
    if (words)
      this.labels.push({ text: words.toUpperCase(), strength, color, x, y, height, align, maxWidth });
  }
}

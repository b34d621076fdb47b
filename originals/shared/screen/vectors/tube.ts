import { rgba } from '../../../../kit/controllers/token-reader.ts';
import { begin, type Context } from './context.ts';
import type { Drawing } from './drawing.ts';
import { fillShapes, paintGlow } from './glow.ts';
import type { Inks } from './inks.ts';
import { paintMarks } from './lines.ts';
import { Words } from './words.ts';

/** The glow is soft enough to trail its lines this long unnoticed, as a phosphor's does. At 60 Hz that halves its cost. */
const glowLagSeconds = 0.025;

/** Shows a drawing on two canvases: sharp lines on one, and their glow on a small one behind it. */
export class Tube {
  readonly words = new Words();
  readonly #sharp: Context;
  readonly #soft: Context;
  readonly #font: () => string;
  #glowAge = Infinity;

  constructor(sharp: Context, soft: Context, font: () => string) {
    this.#sharp = sharp;
    this.#soft = soft;
    this.#font = font;
  }

  /** `seconds` is the time since the last drawing. Returns whether the glow is still that of an earlier one. */
  show(drawing: Drawing, inks: Inks, seconds: number): boolean {
    const marks = [...drawing.marks.values()];
    begin(this.#sharp);
    if (inks.print) this.#tints(drawing, inks);
    paintMarks(this.#sharp, marks, inks);
    this.words.paint(this.#sharp, drawing.labels, inks, this.#font);

    // After a rest no time is counted, but the glow is as old as the rest.
    this.#glowAge += seconds || Infinity;
    if (this.#glowAge < glowLagSeconds) return true;
    this.#glowAge = 0;
    paintGlow(this.#soft, [...marks, ...this.words.marks], drawing.washes, inks);
    return false;
  }

  #tints({ washes }: Drawing, inks: Inks): void {
    for (const { color, strengths, shapes } of washes) {
      if (!shapes) continue;
      this.#sharp.fillStyle = rgba(inks.flat(color), (strengths[0] + strengths[1]) / 3);
      fillShapes(this.#sharp, shapes);
    }
  }
}

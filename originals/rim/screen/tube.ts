import { mixRgb, rgba, type Rgb } from '../../../kit/controllers/token-reader.ts';
import { polygon, type Beam, type Pen } from './beam.ts';
import { begin, hairline, type Context } from './context.ts';
import { Glow } from './glow.ts';
import type { Inks } from './inks.ts';

/** How much thicker a line is with no glow to give it body. */
const unlitBoldness = 0.35;

/** In pixels. Any wider, and the three lines of a bundle would come apart. */
const widestBundle = 3;

/** Without a graphics card, three lines one pixel wide cost a third of one that is two pixels wide. */
function stroke(context: Context, { alpha, path }: Pen, weight: number, colour: Rgb): void {
  const pixel = 2 / context.canvas.width;
  const pixels = weight / pixel;
  // A thin, faint line is as well drawn thinner and stronger.
  const isFaint = pixels > 1.5 && pixels < 2 && alpha * pixels <= 1;
  const isBundle = pixels > 1.5 && pixels <= widestBundle && !isFaint;
  context.lineWidth = pixels > widestBundle ? weight : hairline * pixel;
  // About two of a bundle's three lines cover any one pixel.
  context.strokeStyle = rgba(colour, isBundle ? 1 - (1 - alpha) ** 0.7 : isFaint ? alpha * pixels : alpha);
  if (!isBundle) return context.stroke(path);
  for (const { x, y } of polygon({ x: 0, y: 0 }, ((pixels - 1) / 2) * pixel, 3)) {
    context.save();
    context.translate(x, y);
    context.stroke(path);
    context.restore();
  }
}

/** Shows a beam's picture on two canvases: sharp lines on one, and their glow on a small one behind it. */
export class Tube {
  readonly #sharp: Context;
  readonly #glow: Glow;

  constructor(sharp: Context, soft: Context) {
    this.#sharp = sharp;
    this.#glow = new Glow(soft);
  }

  show(beam: Beam, inks: Inks, font: string): void {
    this.#glow.show(beam, inks);
    begin(this.#sharp);
    if (inks.print) this.#tints(beam, inks);
    this.#lines(beam, inks);
    this.#captions(beam, inks, font);
  }

  #tints({ washes }: Beam, inks: Inks): void {
    for (const { colour, alphas, path } of washes) {
      if (!path) continue;
      this.#sharp.fillStyle = rgba(inks.flat(colour), (alphas[0] + alphas[1]) / 3);
      this.#sharp.fill(path);
    }
  }

  #lines({ pens }: Beam, inks: Inks): void {
    const context = this.#sharp;
    for (const pen of pens.values()) {
      // A strong beam burns toward white, and leaves its colour to the glow.
      const heat = inks.glow * pen.alpha * Math.min(pen.weight * 24, 0.32);
      const colour = mixRgb(inks.get(pen.colour), inks.get('white'), heat);
      if (pen.weight > 0) {
        stroke(context, pen, inks.glow > 0 ? pen.weight : pen.weight * (1 + unlitBoldness), colour);
      } else if (inks.print || !pen.printOnly) {
        context.fillStyle = rgba(
          inks.print && (pen.printOnly || pen.alpha < 1) ? inks.flat(pen.colour) : colour,
          pen.alpha,
        );
        context.fill(pen.path);
      }
    }
  }

  #captions({ captions }: Beam, inks: Inks, font: string): void {
    const context = this.#sharp;
    const half = context.canvas.width / 2;
    context.resetTransform();
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (const { text, colour, x, y, height } of captions) {
      context.font = `600 ${1.4 * height * half}px ${font}`;
      context.fillStyle = rgba(inks.get(colour));
      context.fillText(text, (x + 1) * half, (y + 1) * half, 1.8 * half);
    }
  }
}

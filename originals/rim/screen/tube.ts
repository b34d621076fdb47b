import { mixRgb, rgba, type Rgb } from '../../../kit/controllers/token-reader.ts';
import { polygon, weights, type Beam, type Pen, type Wash } from './beam.ts';
import type { Inks } from './inks.ts';

type Context = CanvasRenderingContext2D;

/** Everything soft is drawn this small, and the browser's enlargement of it does the blurring. */
export const softSide = 144;

/** The sizes through which the glow is shrunk and grown again to spread it. */
const bloomSides = [72, 36, 18];

/** How much thicker a line is with no glow to give it body. */
const unlitBoldness = 0.35;

/** The strength of a line's glow for each unit of its weight. */
const glowGain = 44;

/** Just under a pixel, so that rounding cannot push a line off the browser's fast path. */
const hairline = 0.99;

/** In pixels. Any wider, and the three lines of a bundle would come apart. */
const widestBundle = 3;

function begin(context: Context): void {
  const { width, height } = context.canvas;
  context.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
  context.clearRect(-1, -1, 2, 2);
  context.globalCompositeOperation = 'source-over';
  context.lineCap = 'square';
  context.lineJoin = 'bevel';
}

function paintWash(context: Context, inks: Inks, { colour, centre, radius, alphas, path }: Wash): void {
  const gradient = context.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  alphas.forEach((alpha, stop) => gradient.addColorStop(stop, rgba(inks.get(colour), alpha)));
  context.fillStyle = gradient;
  if (path) context.fill(path);
  else context.fillRect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
}

/** Without a graphics card, three lines one pixel wide cost a third of one that is two pixels wide. */
function stroke(context: Context, { alpha, path }: Pen, weight: number, colour: Rgb): void {
  const pixel = 2 / context.canvas.width;
  const pixels = weight / pixel;
  const isBundle = pixels > 1.5 && pixels <= widestBundle;
  context.lineWidth = pixels > widestBundle ? weight : hairline * pixel;
  // About two of a bundle's three lines cover any one pixel.
  context.strokeStyle = rgba(colour, isBundle ? 1 - (1 - alpha) ** 0.7 : alpha);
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
  readonly #soft: Context;
  readonly #blooms: Context[];

  constructor(sharp: Context, soft: Context) {
    this.#sharp = sharp;
    this.#soft = soft;
    this.#blooms = bloomSides.map((side) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
      return canvas.getContext('2d')!;
    });
  }

  show(beam: Beam, inks: Inks, font: string): void {
    begin(this.#soft);
    begin(this.#sharp);
    if (inks.glow > 0) this.#glow(beam, inks);
    for (const wash of beam.washes) {
      if (!inks.print) {
        paintWash(this.#soft, inks, wash);
      } else if (wash.path) {
        this.#sharp.fillStyle = rgba(inks.flat(wash.colour), (wash.alphas[0] + wash.alphas[1]) / 3);
        this.#sharp.fill(wash.path);
      }
    }
    this.#lines(beam, inks);
    this.#captions(beam, inks, font);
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

  #glow({ pens }: Beam, inks: Inks): void {
    const soft = this.#soft;
    soft.globalCompositeOperation = 'lighter';
    for (const { colour, weight, alpha, path } of pens.values()) {
      if (weight <= weights.hair) continue;
      // A line one pixel wide is by far the cheapest to draw, so weight is told by strength instead.
      soft.lineWidth = (2 * hairline) / softSide;
      soft.strokeStyle = rgba(inks.get(colour), alpha * inks.glow * weight * glowGain);
      soft.stroke(path);
    }
    const layers = [soft, ...this.#blooms];
    this.#blooms.forEach((smaller, at) => {
      smaller.globalCompositeOperation = 'copy';
      smaller.drawImage(layers[at]!.canvas, 0, 0, smaller.canvas.width, smaller.canvas.height);
    });
    for (let at = bloomSides.length - 1; at >= 0; at--) {
      const larger = layers[at]!;
      larger.globalCompositeOperation = 'lighter';
      const [corner, side] = larger === soft ? [-1, 2] : [0, larger.canvas.width];
      larger.drawImage(this.#blooms[at]!.canvas, corner, corner, side, side);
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

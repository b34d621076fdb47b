import { rgba } from '../../../kit/controllers/token-reader.ts';
import { weights, type Beam, type Wash } from './beam.ts';
import { begin, hairline, type Context } from './context.ts';
import type { Inks } from './inks.ts';

/** Everything soft is drawn this small, and the browser's enlargement of it does the blurring. */
export const softSide = 144;

/** The strength of a line's glow for each unit of its weight. */
const glowGain = 62;

function createContext(side: number): Context {
  return Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d')!;
}

function draw(source: Context, target: Context): void {
  target.drawImage(source.canvas, -1, -1, 2, 2);
}

function paintWash(context: Context, inks: Inks, { colour, centre, radius, alphas, path }: Wash): void {
  const gradient = context.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  alphas.forEach((alpha, stop) => gradient.addColorStop(stop, rgba(inks.get(colour), alpha)));
  context.fillStyle = gradient;
  if (path) context.fill(path);
  else context.fillRect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
}

/** The light round a beam's lines and under them. It is spread by being shrunk and grown again. */
export class Glow {
  readonly #soft: Context;
  readonly #half = createContext(softSide / 2);
  readonly #quarter = createContext(softSide / 4);
  readonly #eighth = createContext(softSide / 8);

  constructor(soft: Context) {
    this.#soft = soft;
  }

  show({ pens, washes }: Beam, inks: Inks): void {
    const [soft, half, quarter, eighth] = [this.#soft, this.#half, this.#quarter, this.#eighth];
    begin(soft);
    if (inks.print) return;
    if (inks.glow === 0) return washes.forEach((wash) => paintWash(soft, inks, wash));

    // A line one pixel wide is by far the cheapest to draw, so weight is told by strength instead.
    soft.lineWidth = (2 * hairline) / softSide;
    for (const { colour, weight, alpha, path } of pens.values()) {
      if (weight <= weights.hair) continue;
      soft.strokeStyle = rgba(inks.get(colour), alpha * inks.glow * weight * glowGain);
      soft.stroke(path);
    }
    [half, quarter, eighth].forEach(begin);
    // Adding light is slow without a graphics card, so the two largest canvases only paint over.
    quarter.globalCompositeOperation = 'lighter';
    draw(soft, half);
    draw(half, quarter);
    draw(quarter, eighth);

    // Each wash joins on the way back up, at the smallest size that can show it.
    draw(eighth, quarter);
    for (const wash of washes) if (!wash.path) paintWash(quarter, inks, wash);
    draw(quarter, half);
    for (const wash of washes) if (wash.path) paintWash(half, inks, wash);
    draw(half, soft);
  }
}

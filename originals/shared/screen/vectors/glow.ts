import { rgba } from '../../../../kit/controllers/token-reader.ts';
import { begin, hairline, type Context } from './context.ts';
import { tracePath, type Drawing } from './drawing.ts';
import type { Inks } from './inks.ts';
import type { Wash } from './vector-screen.ts';

/** Everything soft is drawn this small, and the browser's enlargement of it does the blurring. */
export const softSide = 144;

/** The strength of a line's glow for each unit of its width. */
const glowGain = 62;

const widestUnlit = 0.005;

/** Half, a quarter and an eighth of the size. They hold nothing between frames, so all screens share them. */
let scratch: [Context, Context, Context] | undefined;

function createContext(divisor: number): Context {
  const side = softSide / divisor;
  return Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d')!;
}

function draw(source: Context, target: Context): void {
  target.drawImage(source.canvas, -1, -1, 2, 2);
}

export function fillShapes(context: Context, shapes: Required<Wash>['shapes']): void {
  context.beginPath();
  for (const shape of shapes) tracePath(context, shape);
  context.fill();
}

function paintWash(context: Context, inks: Inks, { color, center, radius, strengths, shapes }: Wash): void {
  const gradient = context.createRadialGradient(center.x, center.y, 0, center.x, center.y, radius);
  strengths.forEach((alpha, stop) => gradient.addColorStop(stop, rgba(inks.get(color), alpha)));
  context.fillStyle = gradient;
  if (shapes) fillShapes(context, shapes);
  else context.fillRect(center.x - radius, center.y - radius, 2 * radius, 2 * radius);
}

/** The light round a drawing's lines and under them. It is spread by being shrunk and grown again. */
export class Glow {
  readonly #soft: Context;

  constructor(soft: Context) {
    this.#soft = soft;
  }

  show({ marks, washes }: Drawing, inks: Inks): void {
    const soft = this.#soft;
    begin(soft);
    if (inks.print) return;
    if (inks.glow === 0) return washes.forEach((wash) => paintWash(soft, inks, wash));

    // A line one pixel wide is by far the cheapest to draw, so width is told by strength instead.
    soft.lineWidth = (2 * hairline) / softSide;
    for (const { color, width, alpha, path, isActor } of marks.values()) {
      if (width <= widestUnlit) continue;
      soft.strokeStyle = rgba(
        (isActor ? inks.actors : inks).get(color),
        alpha * inks.glow * width * glowGain,
      );
      soft.stroke(path);
    }
    const [half, quarter, eighth] = (scratch ??= [createContext(2), createContext(4), createContext(8)]);
    scratch.forEach(begin);
    // Adding light is slow without a graphics card, so the two largest canvases only paint over.
    quarter.globalCompositeOperation = 'lighter';
    draw(soft, half);
    draw(half, quarter);
    draw(quarter, eighth);

    // Each wash joins on the way back up, at the smallest size that can show it.
    draw(eighth, quarter);
    for (const wash of washes) if (!wash.shapes) paintWash(quarter, inks, wash);
    draw(quarter, half);
    for (const wash of washes) if (wash.shapes) paintWash(half, inks, wash);
    draw(half, soft);
  }
}

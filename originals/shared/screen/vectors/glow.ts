import { rgba } from '../../../../kit/controllers/token-reader.ts';
import { begin, createContext, hairline, type Context } from './context.ts';
import { tracePath, type Marks } from './drawing.ts';
import type { Inks } from './inks.ts';
import type { Wash } from './vector-screen.ts';

/** Everything soft is drawn this small, and the browser's enlargement of it does the blurring. */
export const softSide = 144;

/** The strength of a line's glow for each unit of its width. */
const glowGain = 62;

const widestUnlit = 0.005;

/** The whole, half, a quarter and an eighth of the size. They hold nothing between frames, so all screens share them. */
let scratch: [Context, Context, Context, Context] | undefined;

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
export function paintGlow(soft: Context, marks: Marks[], washes: Wash[], inks: Inks): void {
  begin(soft);
  // The browser need not draw what lies behind an opaque canvas, so this one paints the glass itself.
  soft.fillStyle = rgba(inks.glass);
  soft.fillRect(-1, -1, 2, 2);
  if (inks.print) return;
  if (inks.glow === 0) return washes.forEach((wash) => paintWash(soft, inks, wash));

  const smaller = (divisor: number): Context => createContext(softSide / divisor);
  const [lines, half, quarter, eighth] = (scratch ??= [smaller(1), smaller(2), smaller(4), smaller(8)]);
  scratch.forEach(begin);
  // A line one pixel wide is by far the cheapest to draw, so width is told by strength instead.
  lines.lineWidth = (2 * hairline) / softSide;
  for (const { color, width, alpha, path, isActor } of marks) {
    if (width <= widestUnlit) continue;
    lines.strokeStyle = rgba((isActor ? inks.actors : inks).get(color), alpha * inks.glow * width * glowGain);
    lines.stroke(path);
  }
  // Adding light is slow without a graphics card, so the two largest canvases only paint over.
  quarter.globalCompositeOperation = 'lighter';
  draw(lines, half);
  draw(half, quarter);
  draw(quarter, eighth);

  // Each wash joins on the way back up, at the smallest size that can show it.
  draw(eighth, quarter);
  for (const wash of washes) if (!wash.shapes) paintWash(quarter, inks, wash);
  draw(quarter, half);
  for (const wash of washes) if (wash.shapes) paintWash(half, inks, wash);
  draw(lines, soft);
  draw(half, soft);
}

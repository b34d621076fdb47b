import { mixRgb, rgba, type Rgb } from '../../../../kit/controllers/token-reader.ts';
import { hairline, type Context } from './context.ts';
import type { Marks } from './drawing.ts';
import type { Inks } from './inks.ts';

/** How much thicker a line is with no glow to give it body. */
const unlitBoldness = 0.35;

/** In pixels. Any wider, and the three lines of a bundle would come apart. */
const widestBundle = 3;

/** Without a graphics card, three lines one pixel wide cost a third of one that is two pixels wide. */
function stroke(context: Context, { alpha, path }: Marks, width: number, color: Rgb): void {
  const pixel = 2 / context.canvas.width;
  const pixels = width / pixel;
  // A thin, faint line is as well drawn thinner and stronger.
  const isFaint = pixels > 1.5 && pixels < 2 && alpha * pixels <= 1;
  const isBundle = pixels > 1.5 && pixels <= widestBundle && !isFaint;
  context.lineWidth = pixels > widestBundle ? width : hairline * pixel;
  // About two of a bundle's three lines cover any one pixel.
  context.strokeStyle = rgba(color, isBundle ? 1 - (1 - alpha) ** 0.7 : isFaint ? alpha * pixels : alpha);
  if (!isBundle) return context.stroke(path);
  const radius = ((pixels - 1) / 2) * pixel;
  for (const turns of [0, 1 / 3, 2 / 3]) {
    context.save();
    context.translate(radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns));
    context.stroke(path);
    context.restore();
  }
}

export function paintMarks(context: Context, marks: Marks[], scenery: Inks): void {
  for (const pen of marks) {
    const inks = pen.isActor ? scenery.actors : scenery;
    // A strong beam burns toward white, and leaves its colour to the glow.
    const heat = inks.glow * pen.alpha * Math.min(pen.width * 24, 0.32);
    const color = mixRgb(inks.get(pen.color), inks.get('white'), heat);
    if (pen.width > 0) {
      stroke(context, pen, inks.glow > 0 ? pen.width : pen.width * (1 + unlitBoldness), color);
    } else if (inks.print || !pen.printOnly) {
      context.fillStyle = rgba(
        inks.print && (pen.printOnly || pen.alpha < 1) ? inks.flat(pen.color) : color,
        pen.alpha,
      );
      context.fill(pen.path);
    }
  }
}

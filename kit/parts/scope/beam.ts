/** Paints on a scope's canvas. Heights run from 0 at the foot to 1 at the top. */
import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { mixRgb, rgba, type ResolvedTokens } from '../../controllers/token-reader.ts';

export const beamTokens = {
  colors: { lit: token.colorLit, core: token.colorHighlight },
  scalars: { ghost: token.materialGhost, glow: css`var(--_glow)` },
};

type BeamTokens = ResolvedTokens<keyof typeof beamTokens.colors, keyof typeof beamTokens.scalars>;

/** Bloom is the same line drawn wide and faint, which costs far less than a blur: [width, alpha]. */
export const bloom = [
  [12, 0.045],
  [7, 0.07],
  [3.6, 0.2],
] as const;
/** Room for the bloom above and below a trace at full height, in CSS pixels. */
const headroom = 3;
/** The height of one step of a spectrum's bar, with its gap, in CSS pixels. */
const stepHeight = 4;

/** `ratio` is canvas pixels to a CSS pixel. */
export function paintTrace(
  context: CanvasRenderingContext2D,
  heights: readonly number[],
  ratio: number,
  { colors, scalars: { glow } }: BeamTokens,
): void {
  const { width, height } = context.canvas;
  const across = width / (heights.length - 1);
  const margin = headroom * ratio;
  const [line, slow] = [new Path2D(), new Path2D()];
  let previous = NaN;
  heights.forEach((share, at) => {
    const y = margin + (1 - share) * (height - 2 * margin);
    line.lineTo(at * across, y);
    // The beam is brightest where it moves slowest.
    if (Math.abs(y - previous) < 1.5 * across) slow.lineTo(at * across, y);
    else slow.moveTo(at * across, y);
    previous = y;
  });

  const stroke = (path: Path2D, lineWidth: number, strokeStyle: string): void =>
    Object.assign(context, { lineWidth: lineWidth * ratio, strokeStyle }).stroke(path);
  context.lineJoin = 'round';
  if (glow) for (const [wide, alpha] of bloom) stroke(line, wide, rgba(colors.lit, alpha * glow));
  stroke(line, 1.5, rgba(colors.lit, 1 - 0.25 * glow));
  if (glow) stroke(slow, 1.2, rgba(mixRgb(colors.lit, colors.core, 0.6), glow));
}

export function paintSpectrum(
  context: CanvasRenderingContext2D,
  heights: readonly number[],
  ratio: number,
  { colors, scalars: { ghost, glow } }: BeamTokens,
): void {
  const { width, height } = context.canvas;
  const pitch = Math.max(2, Math.round(stepHeight * ratio));
  const steps = Math.floor(height / pitch);
  const gap = Math.max(1, Math.round(ratio));
  const between = width / heights.length > 6 * gap ? 2 * gap : gap;
  const edge = (band: number): number => Math.round((band * (width + between)) / heights.length);
  const fill = (style: string, box: (lit: number) => [top: number, tall: number], spread = 0): void => {
    context.fillStyle = style;
    heights.forEach((share, band) => {
      const [top, tall] = box(Math.round(share * steps) * pitch);
      const wide = Math.max(1, edge(band + 1) - edge(band) - between);
      if (tall)
        context.fillRect(edge(band) - spread, height - top - spread, wide + 2 * spread, tall + spread);
    });
  };

  fill(rgba(colors.lit, ghost * 0.7), () => [steps * pitch, steps * pitch]);
  fill(rgba(colors.lit, 1 - 0.2 * glow), (lit) => [lit, lit]);
  fill(rgba(colors.core, 0.7 * glow), (lit) => [lit, Math.min(lit, pitch)]);
  for (let step = 1; step <= steps; step++) context.clearRect(0, height - step * pitch, width, gap);
  fill(rgba(colors.lit, 0.1 * glow), (lit) => [lit, lit], 2 * gap);
}

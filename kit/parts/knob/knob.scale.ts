/** The knob's printed scale: ticks round the rim, and the marks' texts beyond them. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { cssProperties } from '../../directives/css-properties.ts';
import { liveText } from '../../directives/live-text.ts';
import type { Tick } from '../../model/ticks.ts';

/** Degrees from `min` to `max`. */
export const sweep = 270;

/** Degrees clockwise from the top. An endless knob's position counts turns. */
export function angleAt(position: number, endless: boolean): number {
  return endless ? (position * 360) % 360 : (position - 0.5) * sweep;
}

function directionOf(degrees: number): [x: number, y: number] {
  const radians = (degrees * Math.PI) / 180;
  return [Math.sin(radians), -Math.cos(radians)];
}

function line(degrees: number, to: number): string {
  const point = (radius: number): string =>
    directionOf(degrees)
      .map((share) => (share * radius).toFixed(2))
      .join(' ');
  return `M${point(44.5)}L${point(to)}`;
}

function mark({ position, text }: Tick): TemplateResult | typeof nothing {
  if (!text) return nothing;
  const [x, y] = directionOf(angleAt(position, false));
  const style = cssProperties({ '--_x': x.toFixed(3), '--_y': y.toFixed(3) });
  return html`<span part="mark" style=${style}>${liveText(text)}</span>`;
}

export function knobScale(
  ticks: readonly Tick[],
  endless: boolean,
  lit: (tick: Tick) => boolean,
): TemplateResult {
  const hasMarks = ticks.some(({ major }) => major);
  const paths = ticks.map((tick) => {
    const d = line(angleAt(tick.position, endless), hasMarks ? (tick.major ? 50 : 47.5) : 49);
    return svg`<path d=${d} class=${tick.major ? 'major' : nothing} ?data-lit=${lit(tick)} />`;
  });
  return html`<svg part="scale" viewBox="-50 -50 100 100" aria-hidden="true">${paths}</svg>
    ${hasMarks ? html`<div id="marks" aria-hidden="true">${ticks.map(mark)}</div>` : nothing}`;
}

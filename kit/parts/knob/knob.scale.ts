/** The knob's printed scale: ticks round the rim, and the marks' texts beyond them. */
import { html, svg, type TemplateResult } from 'lit';
import { renderTick } from '../../controllers/mark-fit.ts';
import { radialLine } from '../../model/dial.ts';
import type { Mark, Tick } from '../../model/marks.ts';

/** Degrees from `min` to `max`. */
export const sweep = 270;

/** A tick that the pointer all but touches is lit. */
const tickWidth = 0.0075;

/** Degrees clockwise from the top. An endless knob's position counts turns. */
export function angleAt(position: number, endless: boolean): number {
  return endless ? (position * 360) % 360 : (position - 0.5) * sweep;
}

/** Whether a tick lies between the origin and the pointer. If either is NaN, none does. */
export function isLit({ position }: Tick, origin: number, pointer: number): boolean {
  return (
    position >= Math.min(origin, pointer) - tickWidth && position <= Math.max(origin, pointer) + tickWidth
  );
}

export function knobScale(
  ticks: readonly Tick[],
  marks: readonly Mark[],
  endless: boolean,
  lit: (tick: Tick) => boolean,
): TemplateResult {
  const paths = ticks.map((tick) => {
    const isMajor = 'value' in tick;
    const d = radialLine(angleAt(tick.position, endless), 44.5, isMajor ? 50 : marks.length > 0 ? 47.5 : 49);
    return svg`<path d=${d} ?data-major=${isMajor} ?data-lit=${lit(tick)} />`;
  });
  return html`<svg id="scale" part="scale" viewBox="-50 -50 100 100" aria-hidden="true">${paths}</svg>
    <div id="marks" class="stack" aria-hidden="true">${marks.map(renderTick)}</div>`;
}

/** What is printed on a meter's card. Lengths are in the card's own units, from the needle's pivot. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { renderTick } from '../../controllers/mark-fit.ts';
import { pointAt, radialLine } from '../../model/dial.ts';
import { markAt, ticksAround, type Mark, type Tick } from '../../model/marks.ts';
import { tidy } from '../../model/numbers.ts';
import type { RangeModel } from '../../model/range.ts';

/** Degrees from `min` to `max`. */
export const sweep = 78;
const radius = 112;
const minorTickSpacing = 1 / 12;

export function angleAt(position: number): number {
  return (position - 0.5) * sweep;
}

function arc(from: number, to: number, distance: number): string {
  const [start, end] = [from, to].map((position) => pointAt(angleAt(position), distance));
  return from < to ? `M${start}A${distance} ${distance} 0 0 1 ${end}` : '';
}

/** Both ends, and round numbers between them: steps of 1, 2 or 5, about five in all. */
export function plainMarks(range: RangeModel): Mark[] {
  const { min, max } = range;
  const power = 10 ** Math.floor(Math.log10((max - min) / 6));
  const step = ([1, 2, 5].find((size) => size * power * 6 >= max - min) ?? 10) * power;
  const between = Array.from({ length: 7 }, (_, at) => tidy((Math.ceil(min / step) + at) * step));
  const values = new Set([min, ...between.filter((value) => value > min && value < max), max]);
  return Array.from(values, (value) => markAt(range, value));
}

export function meterScale(range: RangeModel, marks: readonly Mark[], red: number | null): TemplateResult {
  const redFrom = red === null ? 1 : range.positionOf(red);
  const fifths = [1, 2, 3, 4, 5].map((fifth) =>
    radialLine(angleAt((redFrom * fifth) / 5), radius - 5, radius - 8.5),
  );
  const isRed = ({ position }: Tick): boolean => position > redFrom;
  const lines = ticksAround(marks, minorTickSpacing).map((tick) => {
    const d = radialLine(angleAt(tick.position), radius - 0.6, radius + (tick.text ? 10 : 6));
    return svg`<path class=${isRed(tick) ? 'red' : nothing} stroke-width=${tick.text ? 1.3 : 0.8} d=${d} />`;
  });
  return html`<svg part="scale" viewBox="-104 -151 208 113" aria-hidden="true">
      <path stroke-width="1.3" d=${arc(0, redFrom, radius)} />
      <path stroke-width="0.55" d=${arc(0, redFrom, radius - 5) + fifths.join('')} />
      <path class="red" stroke-width="4.4" d=${arc(redFrom, 1, radius + 1.6)} />
      ${lines}
    </svg>
    <div id="marks" aria-hidden="true">
      ${marks.filter((mark) => !isRed(mark)).map(renderTick)}
      <div class="red">${marks.filter(isRed).map(renderTick)}</div>
    </div>`;
}

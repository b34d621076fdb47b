/** What is printed on a meter's card. Lengths are in the card's own units, from the needle's pivot. */
import { html, type TemplateResult } from 'lit';
import { renderTick } from '../../controllers/mark-fit.ts';
import { pointAt, radialLine } from '../../model/dial.ts';
import { markAt, type Mark } from '../../model/marks.ts';
import { tidy } from '../../model/numbers.ts';
import type { RangeModel } from '../../model/range.ts';

/** Degrees from `min` to `max`. */
export const sweep = 78;
const radius = 112;
/** Two marks need this share of the scale between them to have a small tick there. */
const roomForTick = 0.07;

export function angleAt(position: number): number {
  return (position - 0.5) * sweep;
}

function arc(from: number, to: number, distance: number): string {
  const [start, end] = [from, to].map((position) => pointAt(angleAt(position), distance));
  return from < to ? `M${start}A${distance} ${distance} 0 0 1 ${end}` : '';
}

function ticks(positions: number[], from: number, to: number): string {
  return positions.map((position) => radialLine(angleAt(position), from, to)).join('');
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
  const isRed = (position: number): boolean => position > redFrom;
  const major = marks.filter(({ text }) => text).map(({ position }) => position);
  const minor = marks.flatMap(({ value, text, position }, at) => {
    const next = marks[at + 1];
    if (!text) return position;
    if (!next?.text || next.position - position < roomForTick) return [];
    const halfway = range.positionOf((value + next.value) / 2);
    return halfway - position > roomForTick / 2.2 ? halfway : [];
  });
  const inked = (positions: number[], inRed: boolean, length: number): string =>
    ticks(
      positions.filter((position) => isRed(position) === inRed),
      radius - 0.6,
      radius + length,
    );
  const fifths = [1, 2, 3, 4, 5].map((fifth) => (redFrom * fifth) / 5);

  return html`<svg part="scale" viewBox="-104 -151 208 113" aria-hidden="true">
      <path stroke-width="1.3" d=${arc(0, redFrom, radius) + inked(major, false, 10)} />
      <path stroke-width="0.8" d=${inked(minor, false, 6)} />
      <path stroke-width="0.55" d=${arc(0, redFrom, radius - 5) + ticks(fifths, radius - 5, radius - 8.5)} />
      <g class="red">
        <path stroke-width="4.4" d=${arc(redFrom, 1, radius + 1.6)} />
        <path stroke-width="1.3" d=${inked(major, true, 10)} />
        <path stroke-width="0.8" d=${inked(minor, true, 6.5)} />
      </g>
    </svg>
    <div id="marks" aria-hidden="true">
      ${marks.filter(({ position }) => !isRed(position)).map(renderTick)}
      <div class="red">${marks.filter(({ position }) => isRed(position)).map(renderTick)}</div>
    </div>`;
}

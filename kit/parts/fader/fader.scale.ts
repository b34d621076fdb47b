/** The fader's printed scale. */
import { html, nothing, type TemplateResult } from 'lit';
import { cssProperties } from '../../directives/css-properties.ts';
import { liveText } from '../../directives/live-text.ts';
import { figureOf } from '../../model/marks.ts';
import { tidy } from '../../model/numbers.ts';
import type { RangeModel } from '../../model/range.ts';
import { evenTicks, type Tick } from '../../model/ticks.ts';

const plainDivisions = 10;
/** With this many steps or fewer, each step has a tick. */
const mostDivisions = 12;

/** With no `marks`, it prints its ends and its middle. */
export function plainTicks(range: RangeModel): Tick[] {
  const { min, max, step, curved } = range;
  const steps = curved ? 0 : tidy((max - min) / step);
  const divisions = Number.isInteger(steps) && steps > 0 && steps <= mostDivisions ? steps : plainDivisions;
  const middle = Number(curved ? range.valueAt(0.5).toPrecision(3) : ((min + max) / 2).toPrecision(10));
  const figures = new Map([
    [0, min],
    [0.5, middle],
    [1, max],
  ]);
  return evenTicks(divisions + 1).map(({ position }) => {
    const figure = figures.get(position);
    return {
      position,
      major: figure !== undefined,
      text: figure === undefined ? '' : figureOf(tidy(figure)),
    };
  });
}

export function faderScale(ticks: readonly Tick[]): TemplateResult {
  const draw = (tick: Tick): TemplateResult =>
    // prettier-ignore
    html`<i
      style=${cssProperties({ '--_at': tick.position })}
      data-figure=${tick.major ? tick.text : nothing}
    >${tick.text ? html`<span part="mark">${liveText(tick.text)}</span>` : nothing}</i>`;
  return html`<div part="scale" aria-hidden="true">${ticks.map(draw)}</div>`;
}

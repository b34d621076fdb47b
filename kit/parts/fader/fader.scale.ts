/** The fader's printed scale. */
import { markAt, ticksAround, type Mark, type Tick } from '../../model/marks.ts';
import { tidy } from '../../model/numbers.ts';
import type { RangeModel } from '../../model/range.ts';

const minorTickSpacing = 1 / 16;
const plainDivisions = 10;
/** With this many steps or fewer, each step has a tick. */
const mostDivisions = 12;

/** With no `marks`, it prints its ends and its middle. */
export function faderTicks(range: RangeModel, marks: readonly Mark[]): Tick[] {
  if (marks.length > 0) return ticksAround(marks, minorTickSpacing);
  const { min, max, stride, curved } = range;
  const steps = tidy(1 / stride);
  const divisions = Number.isInteger(steps) && steps <= mostDivisions ? steps : plainDivisions;
  const middle = curved ? Number(range.valueAt(0.5).toPrecision(3)) : (min + max) / 2;
  const values = divisions % 2 ? [min, max] : [min, middle, max];
  return ticksAround(
    values.map((value) => markAt(range, value)),
    1 / divisions,
  );
}

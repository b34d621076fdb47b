/** The ranges that only a knob has. No DOM. */
import { tidy } from './numbers.ts';
import { stepRounder, type RangeModel } from './range.ts';

/** With 2 or more `detents`, it rests only at so many places, evenly spaced along the travel. */
export function withDetents(range: RangeModel, detents: number): RangeModel {
  const gaps = detents - 1;
  if (gaps < 1 || (range.max - range.min) / gaps <= range.step) return range;
  const valueAt = (position: number): number => range.valueAt(Math.round(position * gaps + 1e-9) / gaps);
  return {
    ...range,
    defaultValue: valueAt(0.5),
    stride: 1 / gaps,
    snap: (value) => valueAt(range.positionOf(value)),
    valueAt,
    stepped: (value, strides) => {
      let position = range.positionOf(value) + strides / gaps;
      // Low on a curve, several detents can share one step.
      while (strides && valueAt(position) === value && position > 0 && position < 1) {
        position += Math.sign(strides) / gaps;
      }
      return valueAt(position);
    },
  };
}

/** A range without ends, counted from 0, in which so many steps make one turn. */
export function createEndlessRange(size: number | 'any', stepsPerTurn: number): RangeModel {
  const step = Number(size) || 0;
  const perTurn = Math.min((step || 1) * stepsPerTurn, Number.MAX_VALUE);
  const snap = stepRounder(0, step, -Infinity, Infinity);
  const settle = step ? snap : tidy;
  return {
    min: -Infinity,
    max: Infinity,
    step,
    endless: true,
    curved: false,
    defaultValue: 0,
    stride: 1 / stepsPerTurn,
    snap,
    positionOf: (value) => value / perTurn,
    valueAt: (position) => settle(position * perTurn),
    stepped: (value, strides) => settle(value + strides * (step || 1)),
    faults: [],
  };
}

import { createRange, type RangeModel } from '../../model/range.ts';

export type Axis = 'x' | 'y';

export const axes: readonly Axis[] = ['x', 'y'];

/** With no step, it takes the power of ten that gives at least a hundred places: 1 from 0 to 100, 0.01 from -1 to 1. */
export function createAxis(min: number, max: number, step: number | null): RangeModel {
  const span = Math.max(max - min, 1e-9);
  return createRange({ min, max, step: step ?? Number(`1e${Math.floor(Math.log10(span) - 2 + 1e-9)}`) });
}

/** The axis that each arrow key moves, and which way. */
export const arrows: Readonly<Record<string, readonly [Axis, number]>> = {
  ArrowLeft: ['x', -1],
  ArrowRight: ['x', 1],
  ArrowDown: ['y', -1],
  ArrowUp: ['y', 1],
};

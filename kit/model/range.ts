/** A number in a range: its steps, and where it lies along a travel. No DOM. */
import { clamp, decimalPlaces, tidy } from './numbers.ts';
import { createTaper, type Taper, type TaperOptions } from './taper.ts';

export interface RangeOptions extends TaperOptions {
  max: number;
  /** Counted from `min`. Without it, every value is allowed. */
  step?: number | 'any';
}

export interface RangeModel extends Taper {
  min: number;
  /** Never below `min`. */
  max: number;
  /** The least change that it can make: 0 if it takes every value. */
  step: number;
  /** Without ends, `min` and `max` are infinite, and a position counts turns. */
  endless?: boolean;
  /** Where it rests when it is given no value. */
  defaultValue: number;
  /** How far along the travel one arrow key moves it. */
  stride: number;
  /** The nearest value at which it can rest. */
  snap(value: number): number;
  /** The resting value nearest to a position. */
  valueAt(position: number): number;
  /** Where so many arrow keys take it: at least one step, unless it is at an end. */
  stepped(value: number, strides: number): number;
}

/** Rounds to a step, a half upward as a range input does. Three steps of 0.1 are 0.3, not 0.30000000000000004. */
export function stepRounder(base: number, step: number, min: number, max: number): (value: number) => number {
  const places = Math.max(decimalPlaces(step), decimalPlaces(base));
  const last = Math.floor((max - base) / step + 1e-9);
  return (value) => {
    const within = clamp(value, min, max);
    const rounded = base + Math.min(Math.round((within - base) / step + 1e-9), last) * step;
    // There is no step, or one too small to count.
    if (!Number.isFinite(rounded)) return within;
    return (places ? Number(rounded.toFixed(places)) : rounded) + 0;
  };
}

export function createRange(options: RangeOptions): RangeModel {
  const { min } = options;
  const max = Math.max(min, options.max);
  const step = Number(options.step) || 0;
  const taper = createTaper(options, max);
  const stride = taper.curved || !step ? 0.01 : step / (max - min || 1);
  const snap = stepRounder(min, step, min, max);
  const valueAt = (position: number): number => {
    const value = taper.valueAt(position);
    return snap(position <= 0 ? min : position >= 1 ? max : step ? value : tidy(value));
  };
  if (options.max < min) taper.faults = [['max', options.max, max]];
  return {
    ...taper,
    min,
    max,
    step,
    defaultValue: valueAt(0.5),
    stride,
    snap,
    valueAt,
    stepped: (value, strides) => {
      const next = valueAt(taper.positionOf(value) + strides * stride);
      return next === value ? snap(value + Math.sign(strides) * step) : next;
    },
  };
}

/** Where a key takes a value, or undefined if the key means nothing to a slider. `mirrored` swaps left and right. */
export function valueAfterKey(
  range: RangeModel,
  value: number,
  key: string,
  mirrored?: boolean,
): number | undefined {
  const right = mirrored ? -1 : 1;
  const page = range.endless ? 10 : Math.round(0.1 / range.stride) || 1;
  const strides = {
    ArrowUp: 1,
    ArrowDown: -1,
    ArrowRight: right,
    ArrowLeft: -right,
    PageUp: page,
    PageDown: -page,
  }[key];
  if (strides) return range.stepped(value, strides);
  return range.endless ? undefined : { Home: range.min, End: range.valueAt(1) }[key];
}

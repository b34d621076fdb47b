/** A number in a range: its steps, and where it lies along a travel. No DOM. */
import type { Fault } from './fault.ts';
import { clamp, decimalPlaces, tidy } from './numbers.ts';
import { createTaper, type TaperOptions } from './taper.ts';

export interface RangeOptions extends TaperOptions {
  /** Counted from `min`. Without it, every value is allowed. */
  step?: number | 'any';
  /** With 2 or more, it rests only at so many places, evenly spaced along the travel. */
  detents?: number;
}

export interface RangeModel {
  min: number;
  /** Never below `min`. */
  max: number;
  /** The least change that it can make: 0 if it takes every value. */
  step: number;
  /** Without ends, `min` and `max` are infinite, and a position counts turns. */
  bounded: boolean;
  /** Whether equal travel is an unequal change. */
  curved: boolean;
  /** Where it rests when it is given no value. */
  defaultValue: number;
  /** How far along the travel one arrow key moves it. */
  stride: number;
  /** How many strides a Page key moves it. */
  stridesPerPage: number;
  /** The nearest value at which it can rest. */
  snap(value: number): number;
  /** From 0 at `min` to 1 at `max`. */
  positionOf(value: number): number;
  /** The resting value nearest to a position. */
  valueAt(position: number): number;
  /** Where so many arrow keys take it: at least one step, unless it is at an end. */
  stepped(value: number, strides: number): number;
  faults: Fault[];
}

/** Rounds to a step, a half upward as a range input does. Three steps of 0.1 are 0.3, not 0.30000000000000004. */
function stepRounder(base: number, step: number, first: number, last: number): (value: number) => number {
  const places = Math.max(decimalPlaces(step), decimalPlaces(base));
  return (value) => {
    const rounded = base + clamp(Math.round((value - base) / step + 1e-9), first, last) * step;
    if (!Number.isFinite(rounded)) return base;
    return (places ? Number(rounded.toFixed(places)) : rounded) + 0;
  };
}

export function createRange(options: RangeOptions): RangeModel {
  const { min, detents = 0 } = options;
  const max = Math.max(min, options.max);
  const span = max - min;
  const step = typeof options.step === 'number' ? options.step : 0;
  const taper = createTaper({ min, max, taper: options.taper, middle: options.middle });
  const { curved } = taper;
  const gaps = detents > 1 && span / (detents - 1) > step ? detents - 1 : 0;
  const stride = gaps ? 1 / gaps : curved || !step ? 0.01 : step / (span || 1);

  const within = (value: number): number => clamp(value, min, max);
  const round = step ? stepRounder(min, step, 0, Math.floor(span / step + 1e-9)) : within;
  const positionOf = (value: number): number => clamp(taper.positionOf(within(value)), 0, 1);
  const valueAt = (position: number): number => {
    const at = gaps ? Math.round(position * gaps + 1e-9) / gaps : position;
    const value = at <= 0 ? min : at >= 1 ? max : taper.valueAt(at);
    return round(step || value === min || value === max ? value : tidy(value));
  };
  const snap = (value: number): number => (gaps ? valueAt(positionOf(value)) : round(value));

  const stepped = (value: number, strides: number): number => {
    if (!strides) return value;
    if (step && !curved && !gaps) return round(value + strides * step);
    let position = positionOf(value) + strides * stride;
    // Low on a curve, several detents can share one step.
    while (gaps && valueAt(position) === value && position > 0 && position < 1) {
      position += Math.sign(strides) * stride;
    }
    const next = valueAt(position);
    return next === value ? snap(value + Math.sign(strides) * step) : next;
  };

  return {
    min,
    max,
    step,
    bounded: true,
    curved,
    defaultValue: curved ? valueAt(0.5) : snap((min + max) / 2),
    stride,
    stridesPerPage: Math.max(1, Math.round(0.1 / stride)),
    snap,
    positionOf,
    valueAt,
    stepped,
    faults: options.max < min ? [['max', options.max, max]] : taper.faults,
  };
}

/** A range without ends, counted from 0, in which so many steps make one turn. */
export function createEndlessRange(size: number | 'any', stepsPerTurn: number): RangeModel {
  const step = size === 'any' ? 0 : size;
  const perStride = step || 1;
  const perTurn = Math.min(perStride * stepsPerTurn, Number.MAX_VALUE);
  const snap = step ? stepRounder(0, step, -Infinity, Infinity) : (value: number): number => value;
  const settle = step ? snap : tidy;
  return {
    min: -Infinity,
    max: Infinity,
    step,
    bounded: false,
    curved: false,
    defaultValue: 0,
    stride: 1 / stepsPerTurn,
    stridesPerPage: 10,
    snap,
    positionOf: (value) => value / perTurn,
    valueAt: (position) => settle(position * perTurn),
    stepped: (value, strides) => settle(value + strides * perStride),
    faults: [],
  };
}

const arrows: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };
const pages: Readonly<Record<string, number>> = { PageUp: 1, PageDown: -1 };

/** Where a key takes a value, or undefined if the key means nothing to a slider. `mirrored` swaps left and right. */
export function valueAfterKey(
  range: RangeModel,
  value: number,
  key: string,
  mirrored = false,
): number | undefined {
  const flip = mirrored && /Left|Right/.test(key) ? -1 : 1;
  const strides = (arrows[key] ?? 0) * flip + (pages[key] ?? 0) * range.stridesPerPage;
  if (strides) return range.stepped(value, strides);
  if (range.bounded && (key === 'Home' || key === 'End')) return range.valueAt(key === 'End' ? 1 : 0);
  return undefined;
}

import type { Fault } from './fault.ts';
import { clamp } from './numbers.ts';

export interface TaperOptions {
  min: number;
  taper?: 'linear' | 'log';
  /** The value at half travel. */
  middle?: number | null;
}

/** How values are spread along a travel, which runs from position 0 to position 1. */
export interface Taper {
  /** Whether equal travel is an unequal change. */
  curved: boolean;
  /** From 0 at `min` to 1 at `max`. */
  positionOf(value: number): number;
  valueAt(position: number): number;
  faults: Fault[];
}

export function createTaper({ min, taper, middle }: TaperOptions, max: number): Taper {
  const faults: Fault[] = [];
  const isLog = taper === 'log' && min > 0;
  let power = 1;
  if (taper === 'log') {
    if (!isLog) faults.push(['taper', taper, 'linear']);
  } else if (middle != null) {
    if (middle > min && middle < max) power = -Math.log2((middle - min) / (max - min));
    else faults.push(['middle', middle, (min + max) / 2]);
  }
  // A log taper is a straight one between the logarithms.
  const [straighten, bend] = isLog ? [Math.log, Math.exp] : [Number, Number];
  const from = straighten(min);
  const span = straighten(max) - from;
  return {
    curved: isLog || power !== 1,
    positionOf: (value) => ((straighten(clamp(value, min, max)) - from) / (span || 1)) ** (1 / power),
    valueAt: (position) => bend(from + span * position ** power),
    faults,
  };
}

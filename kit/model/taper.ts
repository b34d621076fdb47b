import type { Fault } from './fault.ts';

export interface TaperOptions {
  min: number;
  /** Not below `min`. */
  max: number;
  taper?: 'linear' | 'log';
  /** The value at half travel. */
  middle?: number | null;
}

/** How values are spread along a travel, which runs from position 0 to position 1. */
export interface Taper {
  curved: boolean;
  positionOf(value: number): number;
  valueAt(position: number): number;
  faults: Fault[];
}

export function createTaper({ min, max, taper, middle }: TaperOptions): Taper {
  const span = max - min;
  if (taper === 'log' && min > 0) {
    // A difference of logarithms, since the ratio itself can overflow.
    const [from, length] = [Math.log(min), Math.log(max) - Math.log(min)];
    return {
      curved: true,
      positionOf: (value) => (Math.log(value) - from) / (length || 1),
      valueAt: (position) => Math.exp(from + position * length),
      faults: [],
    };
  }

  const faults: Fault[] = [];
  let power = 1;
  if (taper === 'log') faults.push(['taper', taper, 'linear']);
  else if (middle != null) {
    const share = (middle - min) / span;
    if (share > 0 && share < 1) power = -Math.log2(share);
    else faults.push(['middle', middle, min + span / 2]);
  }
  return {
    curved: power !== 1,
    positionOf: (value) => ((value - min) / (span || 1)) ** (1 / power),
    valueAt: (position) => min + span * position ** power,
    faults,
  };
}

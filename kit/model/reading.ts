import type { Fault } from './fault.ts';
import { clamp, toNumber } from './numbers.ts';

interface Gauge {
  min: number;
  max: number;
  value: number;
  getAttribute(name: string): string | null;
}

/** A live reading may overshoot, as on a `<meter>`. Only an attribute out of range is taken for a mistake. */
export function readingFaults(gauge: Gauge): Fault[] {
  const { min, max, value } = gauge;
  if (max < min) return [['max', max, min]];
  const isMistake = (value < min || value > max) && toNumber(gauge.getAttribute('value')) === value;
  return isMistake ? [['value', value, clamp(value, min, max)]] : [];
}

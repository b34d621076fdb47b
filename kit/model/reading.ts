import type { Fault } from './fault.ts';
import { clamp, toNumber } from './numbers.ts';

/** A live reading may overshoot, as on a `<meter>`. Only an attribute out of range is taken for a mistake. */
export function readingFaults(
  { min, max, value }: { min: number; max: number; value: number },
  attribute: string | null,
): Fault[] {
  if (max < min) return [['max', max, min]];
  const isMistake = (value < min || value > max) && toNumber(attribute) === value;
  return isMistake ? [['value', value, clamp(value, min, max)]] : [];
}

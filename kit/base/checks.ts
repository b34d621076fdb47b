import { clamp, toNumber } from '../model/numbers.ts';

/** Turns whatever was given for a property into a value that the part can use. */
export type Check = (given: unknown) => unknown;

/** By the name of the property. */
export type Checks = Readonly<Record<string, Check>>;

/** One of some keywords. The first is the fallback. */
export function oneOf(...keywords: string[]): Check {
  return (given) => keywords.find((keyword) => keyword === given) ?? keywords[0];
}

/** React assigns `disabled=""` as a property, and means true by it. */
export function toBoolean(given: unknown): boolean {
  return given === '' || Boolean(given);
}

/** Past this, a double can no longer count in ones across a range. */
const largest = 1e15;

export function finite<Fallback>(
  fallback: Fallback,
  min = -largest,
  max = largest,
): (given: unknown) => number | Fallback {
  return (given) => {
    const value = toNumber(given);
    return Number.isNaN(value) ? fallback : clamp(value, min, max);
  };
}

export function whole(fallback: number, min: number, max: number): Check {
  return (given) => Math.round(finite(fallback, min, max)(given));
}

/** A number, or null for none. */
export function optional(given: unknown): number | null {
  return finite(null)(given);
}

/** Text, which is empty when the attribute is removed. */
export function text(given: unknown): string {
  return String((given as string | null) ?? '');
}

/** A function, or null for none. */
export function callback(given: unknown): unknown {
  return typeof given === 'function' ? given : null;
}

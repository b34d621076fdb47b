/** Turns whatever was given for a property into a value that the part can use. */
export type Rule = (given: unknown) => unknown;

export type Rules = Readonly<Record<string, Rule>>;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** One of some keywords. The first is the fallback. */
export function oneOf(...keywords: string[]): Rule {
  return (given) => keywords.find((keyword) => keyword === given) ?? keywords[0];
}

/** React assigns `disabled=""` as a property, and means true by it. */
export function toBoolean(given: unknown): boolean {
  return given === '' || Boolean(given);
}

/** NaN for anything that is not a finite number or the text of one. */
export function toNumber(given: unknown): number {
  const value = typeof given === 'string' && given.trim() ? Number(given) : given;
  return Number.isFinite(value) ? (value as number) : NaN;
}

/** Past this, a double can no longer count in ones across a range. */
const largest = 1e15;

export function finite(fallback: number, min = -largest, max = largest): (given: unknown) => number {
  return (given) => {
    const value = toNumber(given);
    return Number.isNaN(value) ? fallback : clamp(value, min, max);
  };
}

export function whole(fallback: number, min: number, max: number): Rule {
  return (given) => Math.round(finite(fallback, min, max)(given));
}

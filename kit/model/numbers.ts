export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** NaN for anything that is not a finite number or the text of one. */
export function toNumber(given: unknown): number {
  const value = typeof given === 'string' && given.trim() ? Number(given) : given;
  return Number.isFinite(value) ? (value as number) : NaN;
}

/** How many figures follow the point, up to the 100 that `toFixed` takes. */
export function decimalPlaces(value: number): number {
  const [figures = '', exponent] = value.toExponential().split('e');
  return clamp((figures.split('.')[1]?.length ?? 0) - Number(exponent), 0, 100);
}

/** Drops the error that arithmetic leaves in the last figures. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

import { wrap } from '../../../shared/engine/index.ts';

/** Enough terms of the series to reach double precision within a quarter turn. */
const terms = 11;

/** The sine of an angle in turns, from arithmetic alone, so that every JavaScript engine agrees. */
export function sine(turns: number): number {
  const phase = wrap(turns, 1);
  const folded = phase < 0.25 ? phase : phase < 0.75 ? 0.5 - phase : phase - 1;
  const radians = folded * 2 * Math.PI;
  let sum = 1;
  for (let term = terms; term > 0; term--) sum = 1 - (sum * radians * radians) / (2 * term * (2 * term + 1));
  return radians * sum;
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}

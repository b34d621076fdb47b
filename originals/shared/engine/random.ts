/** Anything that carries a generator. It is one 32-bit number, so it is saved with the rest of a state. */
export interface Seeded {
  random: number;
}

const span = 0x1_0000_0000;

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/**
 * The first generator value for a seed, which may be any safe integer.
 * Share links depend on this sequence, so it must never change.
 */
export function seedRandom(seed: number): number {
  return scramble(seed ^ scramble(Math.floor(seed / span) + 1));
}

/** A number from 0 up to, but not including, 1. */
export function nextRandom(source: Seeded): number {
  source.random = (source.random + 0x9e3779b9) >>> 0;
  return scramble(source.random) / span;
}

/** A whole number from 0 up to, but not including, `count`. */
export function randomBelow(source: Seeded, count: number): number {
  return Math.floor(nextRandom(source) * count);
}

export function randomItem<T>(source: Seeded, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError('Cannot pick from an empty list');
  return items[randomBelow(source, items.length)] as T;
}

export function shuffled<T>(source: Seeded, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(source, last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}

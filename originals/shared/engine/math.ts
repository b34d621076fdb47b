export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** The remainder that is never negative, for anything that wraps round. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The item `by` places on from `current`, going round from either end. */
export function cycle<T>(items: readonly T[], current: T, by = 1): T {
  return items[wrap(items.indexOf(current) + by, items.length)] as T;
}

/** Unlike `Math.hypot`, a square root is exact in every JavaScript engine. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

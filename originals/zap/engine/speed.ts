export const speeds = ['calm', 'steady', 'slow', 'medium', 'fast'] as const;

export type Speed = (typeof speeds)[number];

const baseRates: Record<Speed, number> = { calm: 0, steady: 1.2, slow: 1.2, medium: 2.2, fast: 3.4 };
const perLevel = 1.12;
const perTenCapsules = 1.03;
const maxTimesBase = 3;
const maxRate = 8;

/** From here on the germs leave six empty rows or fewer, and `steady` parts from `slow`. */
export const firstTightLevel = 13;
const steadyRate = 3;

/** How fast a capsule falls, once `capsules` have been played. A daily (level 0) falls like level 1. */
export function rowsPerSecond(speed: Speed, level: number, capsules: number): number {
  if (speed === 'steady' && level >= firstTightLevel) return steadyRate;
  const cap = Math.min(baseRates[speed] * maxTimesBase, maxRate);
  let rate = baseRates[speed];
  for (let below = 1; below < level; below++) rate *= perLevel;
  for (let played = 10; played <= capsules && rate < cap; played += 10) rate *= perTenCapsules;
  return Math.min(rate, cap);
}

/** The speeds to choose from, slowest first. `steady` is left out where it is only `slow` by another name. */
export function speedsBeside(current: Speed, level: number): Speed[] {
  return speeds.filter((speed) => speed !== 'steady' || speed === current || level >= firstTightLevel);
}

export function beatsPerMinute(rate: number): number {
  return 92 + 11 * rate;
}

import type { Kit, KitFind, WandererKind } from './types.ts';

/** Every duration in the engine is a count of steps. */
export const stepsPerSecond = 60;

export const fuseSteps = 150;
export const blastSteps = 30;
export const chainDelaySteps = 9;
export const clockSteps = 180 * stepsPerSecond;
export const lostSteps = 120;
export const clearedSteps = 120;
export const awardSteps = 60;
export const warningSeconds = 10;
export const cartPace = 6;
export const gasDelaySteps = 5;
export const gasRefillSteps = 12 * stepsPerSecond;

/** Below the first seam, wanderers stay at home for this long as each life begins. */
export const graceSteps = 2 * stepsPerSecond;

/** The ending ignores Charge for this long, so that a late press cannot skip it. */
export const endingSteps = 3 * stepsPerSecond;

export const startingLives = 3;
export const startingKit: Readonly<Kit> = { reach: 2, charges: 1, speed: 1 };
export const fullKit: Readonly<Kit> = { reach: 6, charges: 6, speed: 4 };
export const kitSlots: Readonly<Record<KitFind, keyof Kit>> = {
  cross: 'reach',
  canister: 'charges',
  boot: 'speed',
};

export const brickPoints = 10;
export const findPoints = 50;
export const nuggetPoints = 250;
export const pointsPerHelmet = 5000;
export const pointsPerSecond = 10;
export const killPoints: Readonly<Record<WandererKind, number>> = { beetle: 100, rat: 200, firedamp: 400 };

export const maxWanderers = 16;

/** Who joins on each level after the first, round and round. */
const newcomers: readonly WandererKind[] = ['rat', 'firedamp', 'beetle'];
const firstPaces: Readonly<Record<WandererKind, number>> = { beetle: 46, rat: 36, firedamp: 66 };

export function playerPace({ speed }: Kit): number {
  return 22 - 2 * speed;
}

/** It falls with each level toward a third of the first level's. */
export function wandererPace(kind: WandererKind, level: number): number {
  return Math.round((firstPaces[kind] * (level + 35)) / (3 * (level + 11)));
}

export function rosterOf(count: number): WandererKind[] {
  return Array.from({ length: Math.min(count, maxWanderers) }, (_, index) =>
    index < 3 ? 'beetle' : (newcomers[index % newcomers.length] as WandererKind),
  );
}

export function brickCount(level: number): number {
  return Math.min(32 + 2 * level, 48);
}

export function secondsLeft(clock: number): number {
  return Math.ceil(clock / stepsPerSecond);
}

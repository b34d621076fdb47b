/** The paces at which every level is proved against the clock. For scripts and tests. */
import { levelCount } from '../engine/dealer.ts';
import type { Pace } from '../engine/paced-pilot.ts';
import { createPilot } from '../engine/pilot.ts';
import { maxCapsules } from '../engine/proof.ts';
import type { Speed } from '../engine/speed.ts';
import { createZap } from '../engine/zap.ts';

export interface Claim extends Pace {
  speed: Speed;
}

export const claims: Claim[] = [
  { speed: 'steady', reaction: 0.3, pressesPerSecond: 6 },
  { speed: 'slow', reaction: 0.3, pressesPerSecond: 6 },
  { speed: 'medium', reaction: 0, pressesPerSecond: 10 },
  { speed: 'fast', reaction: 0, pressesPerSecond: 10 },
];

export const allLevels = Array.from({ length: levelCount }, (_, index) => index + 1);

export function describeClaim({ speed, reaction, pressesPerSecond }: Claim): string {
  return `on ${speed}, with a reaction of ${reaction} s and ${pressesPerSecond} presses a second`;
}

/** Plays a level in the real engine, and says what went wrong if the paced pilot does not clear it. */
export function faultAtPace(level: number, claim: Claim): string | undefined {
  const { speed, ...pace } = claim;
  const [game, pilot] = [createZap({ level, speed }), createPilot(pace)];
  while (game.state.phase !== 'over' && game.state.capsules <= maxCapsules) game.step(pilot(game));
  if (game.state.result === 'cleared') return undefined;
  return `level ${level}: the pilot leaves ${game.state.germsLeft} germs ${describeClaim(claim)}`;
}

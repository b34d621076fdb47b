import { moveToDepth } from '../motion.ts';
import { enterPhase, type Play } from '../play.ts';
import type { RimInput } from '../state.ts';
import { fireClaw, steerClaw } from './claw.ts';
import { announce } from './messages.ts';
import { moveShots } from './shots.ts';
import { spikeMeetingTime } from './spikes.ts';

export function startFlydown(play: Play): void {
  const { state, config } = play;
  enterPhase(play, 'flydown');
  const hasSpikes = state.spikes.some((height) => height > 0);
  state.waitSeconds = hasSpikes ? (config.flydown?.warningSeconds ?? 0) : 0;
  play.emit({ type: 'flydown' });
  if (hasSpikes) announce(play, 'avoidSpikes');
}

/** Flies the claw one step down the web, and says how the flight ended if it has. */
export function flyDown(play: Play, input: RimInput): 'through' | 'spiked' | undefined {
  const { state, config } = play;
  const { claw } = state;
  if (!config.flydown) return 'through';
  const flown = Math.max(0, state.phaseSeconds - state.waitSeconds);
  steerClaw(play, input);
  fireClaw(play, Boolean(input.fire));
  moveShots(play);
  moveToDepth(claw, Math.min(flown * (config.flydown.speed + (config.flydown.acceleration * flown) / 2), 1));
  if (spikeMeetingTime(play, claw) !== Infinity) return 'spiked';
  return claw.depth === 1 ? 'through' : undefined;
}

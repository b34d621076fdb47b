import type { Level, RimConfig } from './config/config.ts';
import type { Kind } from './config/kinds.ts';
import type { Enemy, RimEvent, RimState } from './state.ts';
import type { Web } from './webs/web.ts';

export const stepSeconds = 1 / 60;

/** Everything that a rule works on during one step. */
export interface Play {
  config: RimConfig;
  state: RimState;
  level: Level;
  web: Web;
  emit(event: RimEvent): void;
}

export function levelOf(config: RimConfig, level: number): Level {
  return config.levels[level - 1]!;
}

export function webOf(config: RimConfig, level: number): Web {
  return config.webs[levelOf(config, level).web]!;
}

export function kindOf({ config }: { config: RimConfig }, enemy: Enemy): Kind {
  return config.kinds[enemy.kind]!;
}

export function enterPhase({ state }: Play, phase: RimState['phase']): void {
  state.phase = phase;
  state.phaseSeconds = 0;
}

/** Sums of steps fall a hair short of round times; anything less than this has run out. */
const rounding = 1e-9;

/** A timer after one more step. It stops at 0. */
export function countDown(seconds: number): number {
  return seconds - stepSeconds < rounding ? 0 : seconds - stepSeconds;
}

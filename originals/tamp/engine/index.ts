import { boolean, createEngine, integer, object, optional } from '../../shared/engine/index.ts';
import { checkLevel, checkState } from './check-state.ts';
import { startRun, stepRun } from './rules.ts';
import { stepsPerSecond } from './tuning.ts';
import type { Tamp, TampConfig, TampEvent, TampInput, TampState } from './types.ts';

export { createPilot } from './pilot.ts';
export type { Tamp, TampConfig, TampEvent, TampInput, TampState };

const checkConfig = object<TampConfig>({
  seed: optional(integer()),
  level: optional(checkLevel),
  campaign: optional(boolean),
});

/** A game of Tamp, ready to play. */
export function createTamp(config: TampConfig = {}): Tamp {
  const { seed = 1, level: firstLevel = 1, campaign = false } = checkConfig(config, 'config');
  return createEngine<TampState, TampInput, TampEvent>({
    stepSeconds: 1 / stepsPerSecond,
    inputs: { up: 'held', right: 'held', down: 'held', left: 'held', tap: 'press', charge: 'press' },
    start: (level = firstLevel, emit) => startRun(seed, checkLevel(level, 'level'), campaign, emit),
    step: stepRun,
    checkState,
  });
}

import { createEngine, integer, object, oneOf, optional, type Engine } from '../../shared/engine/index.ts';
import { start, step, stepSeconds } from './rules.ts';
import { checkState, type SnakeEvent, type SnakeInput, type SnakeState } from './state.ts';

export interface SnakeConfig {
  /** Decides where food appears. The default is 1. */
  seed?: number;
}

export type Snake = Engine<SnakeState, SnakeInput, SnakeEvent>;

const checkConfig = object<SnakeConfig>({ seed: optional(integer()) });
const checkLevel = optional(oneOf([1]));

export function createSnake(config: SnakeConfig = {}): Snake {
  const { seed = 1 } = checkConfig(config, 'config');
  return createEngine<SnakeState, SnakeInput, SnakeEvent>({
    stepSeconds,
    inputs: { up: 'press', right: 'press', down: 'press', left: 'press' },
    start(level, emit) {
      checkLevel(level, 'level');
      return start(seed, emit);
    },
    step,
    checkState,
  });
}

import * as check from '../../shared/engine/index.ts';
import { createEngine, type Engine } from '../../shared/engine/index.ts';
import { findDeal, type BoardChoice } from './boards.ts';
import { checkDate } from './daily.ts';
import { levelCount, type Deal } from './dealer.ts';
import { finish } from './proof.ts';
import { changeSpeed, startState, step, stepSeconds } from './rules.ts';
import { speeds, type Speed } from './speed.ts';
import { checkState, type ZapEvent, type ZapInput, type ZapState } from './state.ts';

export interface ZapConfig extends BoardChoice {
  /** `'slow'` unless given. `'steady'` is slower and has rinses from level 13, and `'calm'` has no gravity. */
  speed?: Speed;
}

export type Zap = Engine<ZapState, ZapInput, ZapEvent>;

export const checkLevel = /* @__PURE__ */ check.integer({ min: 1, max: levelCount });

/** A game of a deal that is already proved. `seed` is for the levels that `reset` moves on to. */
export function playDeal(first: Deal, speed: Speed, seed?: number): Zap {
  let deal = first;
  const engine = createEngine<ZapState, ZapInput, ZapEvent>({
    stepSeconds,
    inputs: {
      left: 'held',
      right: 'held',
      down: 'held',
      turn: 'press',
      turnBack: 'press',
      drop: 'press',
      slide: 'delta',
      hint: 'press',
      speed: 'press',
    },
    start(level) {
      if (level !== undefined) deal = finish(findDeal({ level: checkLevel(level, 'level'), seed }));
      return startState(deal, speed);
    },
    step,
    checkState,
  });
  // A speed is a setting and not a move, so it shows at once, even when no step is due or the game is paused.
  const tick = engine.tick.bind(engine);
  engine.tick = (dt, input, assist) => {
    if (!input?.speed) return tick(dt, input, assist);
    changeSpeed(engine.state, input);
    return tick(dt, { ...input, speed: undefined }, assist);
  };
  return engine;
}

/** A game on a proven board. One that is not in the table is proved before this returns. */
export function createZap(config: ZapConfig = {}): Zap {
  const { speed = 'slow', ...choice } = check.object<ZapConfig>({
    level: check.optional(checkLevel),
    seed: check.optional(check.integer()),
    daily: check.optional(checkDate),
    board: check.optional(check.text()),
    speed: check.optional(check.oneOf(speeds)),
  })(config, 'config');
  return playDeal(finish(findDeal(choice)), speed, choice.seed);
}

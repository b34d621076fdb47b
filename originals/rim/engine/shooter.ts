import { createEngine, integer, seedRandom, type Engine } from '../../shared/engine/index.ts';
import { checkState } from './check-state.ts';
import { completeConfig } from './config/complete-config.ts';
import type { Palette, RimConfig } from './config/config.ts';
import { levelOf, stepSeconds, webOf, type Play } from './play.ts';
import { clawAt } from './rules/claw.ts';
import { startLevel } from './rules/levels.ts';
import type { RimEvent, RimInput, RimState } from './state.ts';
import { step } from './step.ts';
import type { Web } from './webs/web.ts';

export interface RimShooter extends Engine<RimState, RimInput, RimEvent> {
  /** The game's own checked copy of its config. */
  readonly config: RimConfig;
  /** The web in play. */
  readonly web: Web;
  /** The palette in play. */
  readonly palette: Palette;
}

/** What a player can see of a game. */
export type Sight = Pick<RimShooter, 'state' | 'config' | 'web'>;

function newRun(config: RimConfig, level: number): RimState {
  return {
    phase: 'arriving',
    phaseSeconds: 0,
    steps: 0,
    random: seedRandom(config.seed),
    score: 0,
    lives: config.lives.start,
    level,
    loops: 0,
    startBonus: config.startLevels.find((start) => start.level === level)?.bonus ?? 0,
    claw: clawAt(0),
    enemies: [],
    waiting: [],
    waitSeconds: 0,
    nextId: 1,
    shots: [],
    enemyShots: [],
    spikes: [],
    pulse: 'off',
    tokens: [],
    killsToToken: 0,
    tokensTaken: 0,
    laser: false,
    canJump: false,
    droid: null,
    warpTokens: 0,
    zaps: 0,
    zapSeconds: 0,
    bonus: null,
    message: null,
  };
}

/** A tube shooter, ready to play. Any top-level field that `given` leaves out comes from the 1981 preset. */
export function createRimShooter(given: Partial<RimConfig> = {}): RimShooter {
  const config = completeConfig(given);
  const checkLevel = integer({ min: 1, max: config.levels.length });
  const playOf = (state: RimState, emit: Play['emit']): Play => ({
    config,
    state,
    level: levelOf(config, state.level),
    web: webOf(config, state.level),
    emit,
  });

  const engine = createEngine<RimState, RimInput, RimEvent>({
    stepSeconds,
    inputs: {
      move: 'axis',
      tap: 'press',
      spin: 'delta',
      target: 'point',
      fire: 'held',
      zap: 'press',
      jump: 'press',
      aimX: 'axis',
      aimY: 'axis',
    },
    start(level = config.startLevels[0]!.level, emit) {
      const state = newRun(config, checkLevel(level, 'level'));
      startLevel(playOf(state, emit), level);
      return state;
    },
    step: (state, input, emit) => step(playOf(state, emit), input),
    checkState: (value, field) => checkState(config, value, field),
  });

  const paletteInPlay = (): Palette => {
    const { level, loops } = engine.state;
    return config.palettes[(loops > 0 ? config.loop.palette : null) ?? levelOf(config, level).palette]!;
  };
  return Object.defineProperties(engine, {
    config: { value: config, enumerable: true },
    web: { get: () => webOf(config, engine.state.level), enumerable: true },
    palette: { get: paletteInPlay, enumerable: true },
  }) as RimShooter;
}

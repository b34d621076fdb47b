import {
  createEngine,
  integer,
  object,
  optional,
  seedRandom,
  type Engine,
} from '../../shared/engine/index.ts';
import { stepCat } from './cat.ts';
import { cratesLeft, pileOf } from './crates.ts';
import { isInNest, stepCrow, stepShots } from './crow.ts';
import { gunOf, stepGranny } from './granny.ts';
import { checkLevel, type Level } from './level.ts';
import { levels } from './levels.ts';
import { stepLuke } from './luke.ts';
import {
  checkState,
  type Emit,
  type Ending,
  type MirrorDeliveryEvent,
  type MirrorDeliveryInput,
  type MirrorDeliveryState,
} from './state.ts';
import { settle, stepsPerSecond, tileSize, worldWidth } from './world.ts';

export interface MirrorDeliveryConfig {
  seed?: number;
  /** A built-in level's number (0 is the tutorial; 1 by default), or a level from `parseLevel`. */
  level?: number | Level;
}

export type MirrorDeliveryEngine = Engine<
  MirrorDeliveryState,
  MirrorDeliveryInput,
  MirrorDeliveryEvent,
  number | Level
>;

/** This many breaks lose Luke the game, and this many stuns lose it for the Crow. */
export const mishapLimit = 10;

export const effectSteps = 48;

export function checkLevelChoice(value: unknown, field: string): number | Level {
  return typeof value === 'object'
    ? checkLevel(value, field)
    : integer({ min: 0, max: levels.length - 1 })(value, field);
}

const checkConfig = object<MirrorDeliveryConfig>({
  seed: optional(integer()),
  level: optional(checkLevelChoice),
});

/** The first moment of a level. The editor and the level list draw it too. */
export function openingState(map: Level, level: number | null = null, seed = 0): MirrorDeliveryState {
  const feet = settle(map.rows, map.luke);
  const pile = pileOf(map);
  const inward = (x: number): 1 | -1 => (x < worldWidth / 2 ? 1 : -1);
  // From high up he drops in; from near a floor, or inside one, he is simply standing on it.
  const isStanding = feet.y - map.luke.y < tileSize;
  const luke = isStanding ? feet : map.luke;
  return {
    phase: 'playing',
    level,
    map,
    winner: null,
    ending: null,
    steps: 0,
    stepsLeft: Math.round(map.seconds * stepsPerSecond),
    breaks: 0,
    stuns: 0,
    luke: {
      ...luke,
      from: { ...luke },
      facing: inward(luke.x),
      vx: 0,
      vy: 0,
      stance: isStanding ? 'ground' : 'air',
      canJump: true,
      candies: 0,
      boost: 0,
      guard: 0,
    },
    crow: {
      ...map.crow,
      from: { ...map.crow },
      facing: inward(map.crow.x),
      shots: 0,
      stun: 0,
      guard: 0,
      hidden: isInNest(map.rows, map.crow),
    },
    crates: map.weights.map((weight, index) => ({ ...(pile[index] ?? map.pile), weight, place: 'ground' })),
    crumbs: [],
    shots: [],
    sight: gunOf(map),
    cat: null,
    effects: [],
    random: seedRandom(seed),
  };
}

function endingOf(state: MirrorDeliveryState): Ending | null {
  if (cratesLeft(state) === 0) return 'delivered';
  if (state.stuns >= mishapLimit) return 'stuns';
  if (state.breaks >= mishapLimit) return 'breaks';
  return state.stepsLeft === 0 ? 'time' : null;
}

function step(state: MirrorDeliveryState, input: MirrorDeliveryInput, emit: Emit): void {
  state.steps++;
  if (state.effects.length > 0) state.effects = state.effects.filter((effect) => ++effect.age < effectSteps);
  if (input.wait) return;
  state.stepsLeft = Math.max(0, state.stepsLeft - 1);
  stepLuke(state, input, emit);
  stepCrow(state, input, emit);
  stepShots(state, emit);
  stepGranny(state, emit);
  stepCat(state, emit);

  const ending = endingOf(state);
  if (!ending) return;
  state.phase = 'over';
  state.ending = ending;
  state.winner = ending === 'delivered' || ending === 'stuns' ? 'luke' : 'crow';
  emit({ type: 'over', winner: state.winner, ending });
}

export function createMirrorDelivery(config: MirrorDeliveryConfig = {}): MirrorDeliveryEngine {
  const { seed = 0, level: firstLevel = 1 } = checkConfig(config, 'config');
  return createEngine({
    stepSeconds: 1 / stepsPerSecond,
    inputs: {
      left: 'held',
      right: 'held',
      up: 'held',
      down: 'held',
      grab: 'press',
      candy: 'press',
      pointer: 'point',
      flyX: 'axis',
      flyY: 'axis',
      shoot: 'press',
      peck: 'press',
      wait: 'held',
    },
    start(level: number | Level = firstLevel) {
      const choice = checkLevelChoice(level, 'level');
      return typeof choice === 'number'
        ? openingState(checkLevel(levels[choice], 'level'), choice, seed)
        : openingState(choice, null, seed);
    },
    step,
    checkState,
  });
}

/** `detent/game/engine`: what the rules of a game are built from. It has no DOM and no dependencies. */
export {
  boolean,
  fail,
  integer,
  list,
  nullable,
  number,
  object,
  oneOf,
  optional,
  record,
  text,
  type Check,
  type Shape,
} from './check.ts';
export { directions, offsets, opposite, type Direction, type Point } from './direction.ts';
export {
  createEngine,
  type Engine,
  type EngineEvent,
  type EngineState,
  type Pilot,
  type Rules,
} from './engine.ts';
export { between, closestApproach, distance } from './geometry.ts';
export { finite, type InputKind, type InputKinds } from './input.ts';
export { clamp, cycle, lerp, magnitude, wrap } from './math.ts';
export { nextRandom, randomBelow, randomItem, seedRandom, shuffled, type Seeded } from './random.ts';

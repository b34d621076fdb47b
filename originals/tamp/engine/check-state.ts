import {
  boolean,
  directions,
  integer,
  list,
  nullable,
  number,
  object,
  oneOf,
  optional,
} from '../../shared/engine/index.ts';
import { cells, columns, rows } from './grid.ts';
import { clockSteps, fullKit, fuseSteps, maxWanderers, startingLives } from './tuning.ts';
import {
  causes,
  findKinds,
  phases,
  seamNames,
  tileKinds,
  wandererKinds,
  type Seam,
  type TampState,
} from './types.ts';
import { maxWaitingTaps } from './walking.ts';

const count = integer({ min: 0 });
const direction = oneOf(directions);
const cell = { x: integer({ min: 0, max: columns - 1 }), y: integer({ min: 0, max: rows - 1 }) };
const mover = { ...cell, heading: direction, remaining: count, pace: integer({ min: 1 }) };
const arm = integer({ min: 0, max: fullKit.reach });

const kills = integer({ min: 0, max: maxWanderers });
const fuse = integer({ min: 1, max: fuseSteps });

const checkSeam = object<Seam>({
  name: oneOf(seamNames),
  rails: list(object(cell)),
  carts: list(object({ ...mover, chain: nullable(count), kills })),
  water: list(object(cell)),
  pockets: list(
    object({
      kind: oneOf(['gas', 'dud']),
      ...cell,
      fuse: nullable(fuse),
      chain: nullable(count),
      refill: count,
    }),
  ),
  braziers: list(object({ ...cell, lit: boolean })),
});

export const checkLevel = integer({ min: 1 });

export const checkState = object<TampState>({
  phase: oneOf(phases),
  phaseAge: count,
  score: count,
  level: checkLevel,
  lives: integer({ min: 0, max: startingLives }),
  clock: integer({ min: 0, max: clockSteps }),
  cause: nullable(oneOf(causes)),
  kit: object({
    reach: integer({ min: 1, max: fullKit.reach }),
    charges: integer({ min: 1, max: fullKit.charges }),
    speed: integer({ min: 1, max: fullKit.speed }),
  }),
  tiles: list(oneOf(tileKinds), { min: cells.length, max: cells.length }),
  player: object({
    ...mover,
    facing: direction,
    held: list(direction, { max: directions.length }),
    taps: list(direction, { max: maxWaitingTaps }),
    counted: list(direction, { max: directions.length }),
    tapped: boolean,
  }),
  wanderers: list(object({ kind: oneOf(wandererKinds), ...mover, home: object(cell) }), {
    max: maxWanderers,
  }),
  charges: list(object({ ...cell, fuse, chain: nullable(count) })),
  blasts: list(
    object({
      ...cell,
      age: count,
      chain: count,
      kills,
      arms: object({ up: arm, right: arm, down: arm, left: arm }),
      broken: list(object(cell)),
    }),
  ),
  finds: list(object({ kind: oneOf(findKinds), ...cell })),
  hatch: object({ ...cell, open: boolean, age: count }),
  awards: list(
    object({
      source: oneOf([...wandererKinds, 'brick', 'find', 'hatch']),
      points: count,
      x: number(),
      y: number(),
      age: count,
    }),
  ),
  chains: count,
  seam: optional(checkSeam),
  random: integer({ min: 0, max: 0xffff_ffff }),
});

import {
  boolean,
  integer,
  list,
  nullable,
  number,
  object,
  oneOf,
  type Check,
  type Point,
} from '../../shared/engine/index.ts';
import { stances, type Body, type Keys } from './body.ts';
import { checkLevel, checkWeight, levelLimits, type Level } from './level.ts';

export const roles = ['luke', 'crow'] as const;
const endings = ['delivered', 'stuns', 'time', 'breaks'] as const;
const places = ['ground', 'carried', 'delivered'] as const;
const effectKinds = ['shards', 'feathers', 'splat', 'sparkle', 'dust', 'blast'] as const;

export type Role = (typeof roles)[number];
export type Ending = (typeof endings)[number];
export type StunCause = 'roof' | 'luke' | 'granny' | 'cat';
export type BreakCause = 'fall' | 'shot' | 'crow' | 'cat';

export interface MirrorDeliveryInput extends Keys {
  /** Luke picks up, puts down or buys. */
  grab?: boolean;
  /** Luke eats a candy. */
  candy?: boolean;
  /** Where the Crow flies to, in screen pixels. */
  pointer?: Point;
  /** The Crow's pad, from -1 to 1. It overrides the pointer. */
  flyX?: number;
  flyY?: number;
  shoot?: boolean;
  /** The Crow eats. */
  peck?: boolean;
  /** Everyone stands still and the clock stops, as in the tutorial while its player reads. */
  wait?: boolean;
}

export type MirrorDeliveryEvent =
  | {
      type:
        | 'jump'
        | 'land'
        | 'pick-up'
        | 'put-down'
        | 'buy'
        | 'candy'
        | 'shoot'
        | 'splat'
        | 'cat'
        | 'leap'
        | 'knock';
    }
  | { type: 'deliver'; left: number }
  | { type: 'break'; cause: BreakCause }
  | { type: 'peck'; food: 'nest' | 'crumbs' }
  | { type: 'stun'; cause: StunCause }
  | { type: 'over'; winner: Role; ending: Ending };

export type Emit = (event: MirrorDeliveryEvent) => void;

interface Actor extends Point {
  /** Where it was a step ago. */
  from: Point;
  facing: 1 | -1;
}

export interface Luke extends Body, Actor {
  candies: number;
  /** Steps of candy left. */
  boost: number;
  /** Steps until the Cat can knock him back again. */
  guard: number;
}

export interface Crow extends Actor {
  shots: number;
  /** Steps of stun left. */
  stun: number;
  /** Steps until it can be hit again. */
  guard: number;
  hidden: boolean;
}

export interface Crate extends Point {
  weight: number;
  place: (typeof places)[number];
}

export interface Cat extends Actor {
  /** Steps since it came. */
  stay: number;
  /** Steps until it leaps. */
  rest: number;
  /** Its next leap while it rests, and then the one it is making. */
  leap: { from: Point; to: Point; step: number; steps: number };
}

/** Something that just happened, kept so that a picture depends on the state alone. */
export interface Effect extends Point {
  kind: (typeof effectKinds)[number];
  age: number;
}

export interface MirrorDeliveryState {
  phase: 'playing' | 'over';
  /** The number of a built-in level, or null for any other. */
  level: number | null;
  map: Level;
  winner: Role | null;
  ending: Ending | null;
  steps: number;
  stepsLeft: number;
  breaks: number;
  stuns: number;
  luke: Luke;
  crow: Crow;
  crates: Crate[];
  crumbs: Point[];
  shots: Point[];
  /** Where Granny is aiming. */
  sight: Point;
  cat: Cat | null;
  effects: Effect[];
  random: number;
}

export function addEffect(state: MirrorDeliveryState, kind: Effect['kind'], { x, y }: Point): void {
  state.effects.push({ kind, x, y, age: 0 });
}

const count = integer({ min: 0 });
const coordinate = number({ min: -1000, max: 1000 });
const position = { x: coordinate, y: coordinate };
const point = object<Point>(position);
const actor = { ...position, from: point, facing: oneOf([1, -1]) };

export const checkState: Check<MirrorDeliveryState> = object<MirrorDeliveryState>({
  phase: oneOf(['playing', 'over']),
  level: nullable(count),
  map: checkLevel,
  winner: nullable(oneOf(roles)),
  ending: nullable(oneOf(endings)),
  steps: count,
  stepsLeft: count,
  breaks: count,
  stuns: count,
  luke: object<Luke>({
    ...actor,
    vx: coordinate,
    vy: coordinate,
    stance: oneOf(stances),
    canJump: boolean,
    candies: integer({ min: 0, max: 3 }),
    boost: count,
    guard: count,
  }),
  crow: object<Crow>({
    ...actor,
    shots: integer({ min: 0, max: 5 }),
    stun: count,
    guard: count,
    hidden: boolean,
  }),
  crates: list(object<Crate>({ ...position, weight: checkWeight, place: oneOf(places) }), {
    min: 1,
    max: levelLimits.crates,
  }),
  crumbs: list(point),
  shots: list(point),
  sight: point,
  cat: nullable(
    object<Cat>({
      ...actor,
      stay: count,
      rest: count,
      leap: object<Cat['leap']>({ from: point, to: point, step: count, steps: integer({ min: 1 }) }),
    }),
  ),
  effects: list(object<Effect>({ ...position, kind: oneOf(effectKinds), age: count })),
  random: count,
});

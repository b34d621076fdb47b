import {
  directions,
  integer,
  list,
  nullable,
  object,
  oneOf,
  type Check,
  type Direction,
  type Point,
} from '../../shared/engine/index.ts';

export const columns = 16;
export const rows = 14;
export const topSpeed = 8;
export const maxWaitingTurns = 2;

export interface SnakeState {
  phase: 'playing' | 'over';
  /** Why the run ended. `full` is the win. */
  ending: 'wall' | 'self' | 'full' | null;
  score: number;
  /** From 1 to 8. */
  speed: number;
  /** Head first. */
  body: Point[];
  /** The way of the last move. */
  direction: Direction;
  /** `null` once the field is full. */
  food: Point | null;
  /** Turns waiting for their move. */
  turns: Direction[];
  /** Where swallowed food is, as places in `body`. */
  swallowed: number[];
  stepsSinceMove: number;
  random: number;
}

export interface SnakeInput {
  up?: boolean;
  right?: boolean;
  down?: boolean;
  left?: boolean;
}

export type SnakeEvent =
  | { type: 'start' }
  | { type: 'eat'; score: number; at: Point }
  | { type: 'speed-up'; speed: number }
  | { type: 'crash'; into: 'wall' | 'self' }
  | { type: 'win' };

const dots = columns * rows;
const point = object<Point>({
  x: integer({ min: 0, max: columns - 1 }),
  y: integer({ min: 0, max: rows - 1 }),
});

const fields = object<SnakeState>({
  phase: oneOf(['playing', 'over']),
  ending: oneOf(['wall', 'self', 'full', null]),
  score: integer({ min: 0 }),
  speed: integer({ min: 1, max: topSpeed }),
  body: list(point, { min: 1, max: dots }),
  direction: oneOf(directions),
  food: nullable(point),
  turns: list(oneOf(directions), { max: maxWaitingTurns }),
  swallowed: list(integer({ min: 0, max: dots }), { max: dots }),
  stepsSinceMove: integer({ min: 0 }),
  random: integer({ min: 0 }),
});

export function dotAt({ x, y }: Point): number {
  return y * columns + x;
}

export const checkState: Check<SnakeState> = (value, field) => {
  const state = fields(value, field);
  const { body } = state;
  body.forEach((dot, at) => {
    const before = body[at - 1];
    const joined = !before || Math.abs(dot.x - before.x) + Math.abs(dot.y - before.y) === 1;
    if (!joined) throw new TypeError(`${field}.body[${at}] must be next to the dot before it`);
  });
  if (new Set(body.map(dotAt)).size < body.length) throw new TypeError(`${field}.body must not cross itself`);
  return state;
};

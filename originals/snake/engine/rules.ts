import {
  directions,
  offsets,
  opposite,
  randomItem,
  seedRandom,
  type Direction,
  type Point,
} from '../../shared/engine/index.ts';
import { columns, dotAt, maxWaitingTurns, rows, topSpeed } from './state.ts';
import type { SnakeEvent, SnakeInput, SnakeState } from './state.ts';

type Emit = (event: SnakeEvent) => void;

/** Every move takes a whole number of these. */
export const stepSeconds = 0.01;

const foodsPerSpeed = 5;

export function stepsPerMove(speed: number): number {
  return 21 - 2 * (speed - 1);
}

export function headOf({ body }: SnakeState): Point {
  return body[0] as Point;
}

/** The next dot in a direction, unless that is through a wall. */
export function neighbour(from: Point, direction: Direction): Point | undefined {
  const [x, y] = [from.x + offsets[direction].x, from.y + offsets[direction].y];
  return x >= 0 && x < columns && y >= 0 && y < rows ? { x, y } : undefined;
}

function placeFood(state: SnakeState): void {
  const taken = new Set(state.body.map(dotAt));
  const free = Array.from({ length: columns * rows }, (_, dot) => dot).filter((dot) => !taken.has(dot));
  const dot = free.length > 0 ? randomItem(state, free) : undefined;
  state.food = dot === undefined ? null : { x: dot % columns, y: Math.floor(dot / columns) };
}

export function start(seed: number, emit: Emit): SnakeState {
  const state: SnakeState = {
    phase: 'playing',
    ending: null,
    score: 0,
    speed: 1,
    body: [4, 3, 2].map((x) => ({ x, y: 6 })),
    direction: 'right',
    food: null,
    turns: [],
    swallowed: [],
    stepsSinceMove: 0,
    random: seedRandom(seed),
  };
  placeFood(state);
  emit({ type: 'start' });
  return state;
}

/** A turn is judged against the one before it, so two quick turns can never add up to a reversal. */
function queueTurn(state: SnakeState, turn: Direction): void {
  const before = state.turns.at(-1) ?? state.direction;
  if (turn !== before && turn !== opposite[before] && state.turns.length < maxWaitingTurns)
    state.turns.push(turn);
}

function end(state: SnakeState, ending: NonNullable<SnakeState['ending']>, emit: Emit): void {
  state.phase = 'over';
  state.ending = ending;
  emit(ending === 'full' ? { type: 'win' } : { type: 'crash', into: ending });
}

function eat(state: SnakeState, emit: Emit): void {
  state.score++;
  state.swallowed.push(0);
  emit({ type: 'eat', score: state.score, at: { ...headOf(state) } });
  if (state.score % foodsPerSpeed === 0 && state.speed < topSpeed)
    emit({ type: 'speed-up', speed: ++state.speed });
  placeFood(state);
  if (!state.food) end(state, 'full', emit);
}

function move(state: SnakeState, emit: Emit): void {
  const { body, food } = state;
  state.direction = state.turns.shift() ?? state.direction;
  const next = neighbour(headOf(state), state.direction);
  if (!next) return end(state, 'wall', emit);

  const eats = food !== null && dotAt(food) === dotAt(next);
  const staying = eats ? body.length : body.length - 1;
  if (body.some((dot, at) => at < staying && dotAt(dot) === dotAt(next))) return end(state, 'self', emit);

  body.length = staying;
  body.unshift(next);
  state.swallowed = state.swallowed.map((at) => at + 1).filter((at) => at < body.length);
  if (eats) eat(state, emit);
}

export function step(state: SnakeState, input: SnakeInput, emit: Emit): void {
  for (const direction of directions) if (input[direction]) queueTurn(state, direction);
  if (++state.stepsSinceMove < stepsPerMove(state.speed)) return;
  state.stepsSinceMove = 0;
  move(state, emit);
}

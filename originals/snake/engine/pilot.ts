import {
  directions,
  opposite,
  wrap,
  type Direction,
  type Pilot,
  type Point,
} from '../../shared/engine/index.ts';
import { headOf, neighbour, stepsPerMove } from './rules.ts';
import type { Snake } from './snake.ts';
import { columns, dotAt, rows, type SnakeInput, type SnakeState } from './state.ts';

const dots = columns * rows;

/** Up to this length the snake hunts freely. Beyond it, it keeps to a tour that can fill the field. */
const huntingLength = 40;

/** A dot's place on a tour of the whole field: to and fro along the rows, then home up the first column. */
function placeOnTour({ x, y }: Point): number {
  if (x === 0) return wrap(-y, dots);
  return y * (columns - 1) + (y % 2 === 0 ? x : columns - x);
}

function tourDistance(from: Point, to: Point): number {
  return wrap(placeOnTour(to) - placeOnTour(from), dots);
}

/** While the body lies along the tour in order, following the tour can never hit it. */
function liesOnTour(body: Point[]): boolean {
  let length = 0;
  for (let at = 1; at < body.length; at++) length += tourDistance(body[at] as Point, body[at - 1] as Point);
  return length < dots;
}

/** The shortest way to a dot, head first, counting on the tail to move out of the way. */
function shortestWay(body: Point[], goal: Point): Point[] | undefined {
  const freeAfter = new Map(body.map((dot, at) => [dotAt(dot), body.length - at]));
  const seen = new Set<number>();
  const ways = [body.slice(0, 1)];
  for (const way of ways) {
    for (const direction of directions) {
      const next = neighbour(way[0] as Point, direction);
      if (!next || seen.has(dotAt(next)) || (freeAfter.get(dotAt(next)) ?? 0) > way.length) continue;
      if (dotAt(next) === dotAt(goal)) return [next, ...way.slice(0, -1)];
      seen.add(dotAt(next));
      ways.push([next, ...way]);
    }
  }
  return undefined;
}

/** The first dot of the direct way to the food, if the snake could still chase its tail after eating. */
function hunt({ body, food }: SnakeState): Point | undefined {
  const way = food && shortestWay(body, food);
  if (!way) return undefined;
  const fed = [...way, ...body].slice(0, body.length + 1);
  return shortestWay(fed, fed.at(-1) as Point) && way.at(-1);
}

/** The furthest leap along the tour that passes neither the food nor the tail. */
function cutCorners(state: SnakeState, choices: Point[]): Point | undefined {
  const [head, tail] = [headOf(state), state.body.at(-1) as Point];
  const toFood = state.food ? tourDistance(head, state.food) : 1;
  // Leaps leave gaps behind, and a crowded snake needs those dots back before it grows again.
  const reach = state.body.length < dots / 2 ? Math.min(toFood, tourDistance(head, tail) - 1) : 1;
  return choices
    .filter((choice) => tourDistance(head, choice) <= Math.max(reach, 1))
    .sort((a, b) => tourDistance(head, b) - tourDistance(head, a))[0];
}

/** The safe move that stays closest to the tour, which after a body's length puts the snake on it. */
function joinTour(state: SnakeState, choices: Point[]): Point | undefined {
  const head = headOf(state);
  const nearestFirst = choices.toSorted((a, b) => tourDistance(head, a) - tourDistance(head, b));
  const isSafe = (choice: Point): boolean => {
    const eats = state.food !== null && dotAt(choice) === dotAt(state.food);
    const moved = [choice, ...(eats ? state.body : state.body.slice(0, -1))];
    return shortestWay(moved, moved.at(-1) as Point) !== undefined;
  };
  return nearestFirst.find(isSafe) ?? nearestFirst[0];
}

function chooseTurn(state: SnakeState): Direction | undefined {
  const { body } = state;
  const blocked = new Set(body.slice(0, -1).map(dotAt));
  const ways = new Map<number, Direction>();
  const choices = directions.flatMap((direction) => {
    const next = neighbour(headOf(state), direction);
    if (!next || direction === opposite[state.direction] || blocked.has(dotAt(next))) return [];
    ways.set(dotAt(next), direction);
    return next;
  });
  const choice =
    (body.length < huntingLength ? hunt(state) : undefined) ??
    (liesOnTour(body) ? cutCorners(state, choices) : undefined) ??
    joinTour(state, choices);
  return choice && ways.get(dotAt(choice));
}

/** Heads straight for food while that is safe, and goes on to fill the field. */
export function createPilot(): Pilot<Snake, SnakeInput> {
  return ({ state }) => {
    const movesNext = state.stepsSinceMove + 1 >= stepsPerMove(state.speed);
    const turn =
      state.phase === 'playing' && movesNext && state.turns.length === 0 ? chooseTurn(state) : undefined;
    return turn && turn !== state.direction ? { [turn]: true } : {};
  };
}

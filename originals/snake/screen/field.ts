import { lerp, type Point } from '../../shared/engine/index.ts';
import type { DotScreen, Status } from '../../shared/game.ts';
import { dotAt, type SnakeState } from '../engine/state.ts';

export interface View {
  state: SnakeState;
  status: Status;
  time: number;
  /** Seconds since the run ended. */
  sinceEnd: number;
  reducedMotion: boolean;
}

const blinkSeconds = 0.7;
const secondsBeforeScore = 0.6;
const brightness = { head: 1, neck: 0.82, tail: 0.45, dead: 0.3, behindScore: 0.17, foodBetweenBlinks: 0.35 };

/** Head first, as corners of the line that it follows. */
const idleCorners: Point[] = [
  { x: 10, y: 3 },
  { x: 4, y: 3 },
  { x: 4, y: 6 },
  { x: 10, y: 6 },
  { x: 10, y: 10 },
  { x: 4, y: 10 },
  { x: 4, y: 9 },
];

function lineThrough(corners: Point[]): Point[] {
  const line = corners.slice(0, 1);
  for (const corner of corners) {
    for (let last = line.at(-1) as Point; dotAt(last) !== dotAt(corner); line.push(last)) {
      last = { x: last.x + Math.sign(corner.x - last.x), y: last.y + Math.sign(corner.y - last.y) };
    }
  }
  return line;
}

const idle = { body: lineThrough(idleCorners), food: { x: 13, y: 3 }, swallowed: [] as number[] };

/** Whether the picture will change by itself as time passes. */
export function isMoving({ status, sinceEnd, reducedMotion }: View): boolean {
  return status === 'over' ? sinceEnd < secondsBeforeScore : status !== 'paused' && !reducedMotion;
}

export function drawField(screen: DotScreen, view: View): void {
  const { state, status, time } = view;
  const { body, food, swallowed } = status === 'waiting' ? idle : state;

  if (status === 'over') {
    const showsScore = !isMoving(view);
    for (const { x, y } of body) screen.dot(x, y, showsScore ? brightness.behindScore : brightness.dead);
    if (showsScore) screen.text(String(state.score));
    return;
  }

  body.forEach(({ x, y }, at) => {
    const isBright = at === 0 || swallowed.includes(at);
    screen.dot(
      x,
      y,
      isBright ? brightness.head : lerp(brightness.neck, brightness.tail, at / (body.length - 1)),
    );
  });
  const isBetweenBlinks = isMoving(view) && (time / blinkSeconds) % 1 > 0.6;
  if (food) screen.ring(food.x, food.y, isBetweenBlinks ? brightness.foodBetweenBlinks : 1);
}

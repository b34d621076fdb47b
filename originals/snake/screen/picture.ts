/** What the matrix shows: a brightness for each dot, and which dots are rings. */
import { fontRows, textColumns } from '../../../kit/parts/matrix/dot-font.ts';
import type { Point } from '../../shared/engine/direction.ts';
import { lerp } from '../../shared/engine/math.ts';
import type { Status } from '../../shared/handheld/types.ts';
import { columns, dotAt, rows, type SnakeState } from '../engine/state.ts';

export interface Scene {
  state: SnakeState;
  status: Status;
  time: number;
  /** Seconds since the run ended. */
  sinceEnd: number;
  reducedMotion: boolean;
}

export interface Picture {
  levels: number[];
  rings: number[];
  /** It will change by itself as time passes. */
  animated: boolean;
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

function drawScore(levels: number[], score: number): void {
  const masks = textColumns(String(score));
  const [left, top] = [Math.ceil((columns - masks.length) / 2), Math.floor((rows - fontRows) / 2)];
  masks.forEach((mask, column) => {
    const x = left + column;
    for (let row = 0; row < fontRows && x >= 0 && x < columns; row++) {
      if ((mask >> row) & 1) levels[dotAt({ x, y: top + row })] = 1;
    }
  });
}

export function picture({ state, status, time, sinceEnd, reducedMotion }: Scene): Picture {
  const levels = Array<number>(columns * rows).fill(0);
  const { body, food, swallowed } = status === 'waiting' ? idle : state;

  if (status === 'over') {
    const showsScore = sinceEnd >= secondsBeforeScore;
    for (const dot of body) levels[dotAt(dot)] = showsScore ? brightness.behindScore : brightness.dead;
    if (showsScore) drawScore(levels, state.score);
    return { levels, rings: [], animated: !showsScore };
  }

  body.forEach((dot, at) => {
    const isBright = at === 0 || swallowed.includes(at);
    levels[dotAt(dot)] = isBright
      ? brightness.head
      : lerp(brightness.neck, brightness.tail, at / (body.length - 1));
  });
  const blinks = status !== 'paused' && !reducedMotion;
  if (food)
    levels[dotAt(food)] = blinks && (time / blinkSeconds) % 1 > 0.6 ? brightness.foodBetweenBlinks : 1;
  return { levels, rings: food ? [dotAt(food)] : [], animated: blinks };
}

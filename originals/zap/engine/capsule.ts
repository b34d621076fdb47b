import { joinedDown, joinedLeft, joinedRight, joinedUp, type Colour, type Jar } from './jar.ts';

export type Pair = [Colour, Colour];

export interface Pose {
  /** The column and row of the left half, or of the lower half when upright. */
  x: number;
  y: number;
  /** Quarter turns clockwise. The first colour is at the left, top, right and bottom in turn. */
  turn: number;
}

export interface Capsule extends Pose {
  colours: Pair;
}

export function isUpright(turn: number): boolean {
  return (turn & 1) === 1;
}

/** The left of the two columns under the neck. */
export function neckColumn({ width }: Jar): number {
  return (width >> 1) - 1;
}

export function fits({ width, height, cells }: Jar, x: number, y: number, turn: number): boolean {
  const index = y * width + x;
  if (x < 0 || x >= width || y >= height || cells[index] !== 0) return false;
  return isUpright(turn) ? y > 0 && cells[index - width] === 0 : x + 1 < width && cells[index + 1] === 0;
}

/** Moves `pose` if there is room, and says whether there was. */
export function shift(jar: Jar, pose: Pose, across: number, down: number): boolean {
  if (!fits(jar, pose.x + across, pose.y + down, pose.turn)) return false;
  pose.x += across;
  pose.y += down;
  return true;
}

const kicks = [0, -1, 1];

/** Turns `pose` clockwise (1) or back (-1) if there is room where it is, one cell left or one cell right. */
export function rotate(jar: Jar, pose: Pose, way: number): boolean {
  const turn = (pose.turn + way + 4) & 3;
  // In the top row there is no room above, so the capsule swings down instead.
  const y = pose.y === 0 ? 1 : pose.y;
  for (const kick of kicks) {
    if (!fits(jar, pose.x + kick, y, turn)) continue;
    pose.x += kick;
    pose.y = y;
    pose.turn = turn;
    return true;
  }
  return false;
}

/** The shorter way to turn from one angle to another: 1, -1, or 0 when there. */
export function wayToTurn(from: number, to: number): number {
  const quarters = (to - from + 4) & 3;
  return quarters === 3 ? -1 : Math.sign(quarters);
}

/** The row where a straight drop ends. */
export function landingRow(jar: Jar, { x, y, turn }: Pose): number {
  let row = y;
  while (fits(jar, x, row + 1, turn)) row++;
  return row;
}

/** The cell value of the left or lower half. */
export function firstHalf(pair: Pair, turn: number): number {
  return pair[turn === 0 || turn === 3 ? 0 : 1] | (isUpright(turn) ? joinedUp : joinedRight);
}

/** The cell value of the right or upper half. */
export function secondHalf(pair: Pair, turn: number): number {
  return pair[turn === 0 || turn === 3 ? 1 : 0] | (isUpright(turn) ? joinedDown : joinedLeft);
}

/** Writes both halves into the jar. */
export function place({ width, cells }: Jar, pair: Pair, x: number, y: number, turn: number): void {
  const index = y * width + x;
  cells[index] = firstHalf(pair, turn);
  cells[isUpright(turn) ? index - width : index + 1] = secondHalf(pair, turn);
}

/** The places that routes join: the top of each floor tile and the middle of each ladder tile, each as one number. */
import type { Body } from '../body.ts';
import {
  columnCount,
  columnOf,
  isFloor,
  ladderColumn,
  middleOf,
  rowOf,
  rowOfFeet,
  tileSize,
  topOf,
  type Rows,
} from '../world.ts';

export const nowhere = -1;

export function floorHold(column: number, row: number): number {
  return (row * columnCount + column) * 2;
}

export function ladderHold(column: number, row: number): number {
  return floorHold(column, row) + 1;
}

export function isLadderHold(hold: number): boolean {
  return hold % 2 === 1;
}

export function columnOfHold(hold: number): number {
  return (hold >> 1) % columnCount;
}

export function rowOfHold(hold: number): number {
  return Math.floor((hold >> 1) / columnCount);
}

export function bodyAt(hold: number): Body {
  const onLadder = isLadderHold(hold);
  return {
    x: middleOf(columnOfHold(hold)),
    y: topOf(rowOfHold(hold)) + (onLadder ? tileSize / 2 : 0),
    vx: 0,
    vy: 0,
    stance: onLadder ? 'ladder' : 'ground',
    canJump: true,
  };
}

export function copyBody({ x, y, vx, vy, stance, canJump }: Body): Body {
  return { x, y, vx, vy, stance, canJump };
}

export function floorHoldAt(rows: Rows, x: number, y: number): number {
  const [column, row] = [columnOf(x), rowOf(y)];
  if (isFloor(rows, column, row)) return floorHold(column, row);
  return floorHold(column + (x < middleOf(column) ? -1 : 1), row);
}

export function ladderHoldAt(rows: Rows, x: number, y: number): number {
  const column = ladderColumn(rows, x, y);
  return column === -1 ? nowhere : ladderHold(column, rowOfFeet(y));
}

export function holdOf(rows: Rows, { x, y, stance }: Body): number {
  if (stance === 'air') return nowhere;
  return stance === 'ladder' ? ladderHoldAt(rows, x, y) : floorHoldAt(rows, x, y);
}

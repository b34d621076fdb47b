import type { Direction } from '../../../shared/engine/index.ts';

/**
 * Rows of pixels, one character each. The screen gives each character a colour; to the engine every
 * character but `.` is solid. So what is drawn and what can be touched are the same data.
 */
export type Shape = readonly string[];

/** Four frames for each way of walking. */
export type Walks = Readonly<Record<Direction, Shape[]>>;

const side = 16;
const blankRow = '.'.repeat(side);

/** Reads rows that have white space between them, and stands them on the floor of a cell. */
export function shape(...parts: string[]): Shape {
  const rows = parts.flatMap((part) => part.trim().split(/\s+/));
  return [...Array<string>(Math.max(side - rows.length, 0)).fill(blankRow), ...rows];
}

export function mirrored(rows: Shape): Shape {
  return rows.map((row) => row.split('').toReversed().join(''));
}

export function overlaid(under: Shape, over: Shape): Shape {
  return over.map((row, y) => row.replace(/\./g, (_, x: number) => under[y]?.[x] ?? '.'));
}

/** Moves each row sideways by its own number of pixels. */
export function swayed(rows: Shape, shiftOf: (y: number) => number): Shape {
  return rows.map((row, y) => `${blankRow}${row}${blankRow}`.slice(side - shiftOf(y), 2 * side - shiftOf(y)));
}

/** Red with a circle, yellow with a triangle, blue with a square. */
export const colours = [1, 2, 3] as const;

export type Colour = (typeof colours)[number];

/**
 * Cells run row by row from the top. Each is 0 when empty; otherwise a colour, plus `germ` or the side
 * on which a half is joined to its partner. The bot keeps them in a typed array, the state in a plain one.
 */
export interface Jar<Cells extends number[] | Uint8Array = number[] | Uint8Array> {
  width: number;
  height: number;
  cells: Cells;
}

export const colourBits = 3;
export const germ = 4;
export const joinedUp = 8;
export const joinedRight = 16;
export const joinedDown = 32;
export const joinedLeft = 64;

export const matchLength = 4;

export function countGerms({ cells }: Jar): number {
  let count = 0;
  for (let index = 0; index < cells.length; index++) if (cells[index]! & germ) count++;
  return count;
}

/** The longest line of one colour, across or down, through the cell at `index`. */
export function longestLine({ width, cells }: Jar, index: number): number {
  const colour = cells[index]! & colourBits;
  const rowStart = index - (index % width);
  let across = 1;
  let down = 1;
  for (let at = index - 1; at >= rowStart && (cells[at]! & colourBits) === colour; at--) across++;
  for (let at = index + 1; at < rowStart + width && (cells[at]! & colourBits) === colour; at++) across++;
  for (let at = index - width; at >= 0 && (cells[at]! & colourBits) === colour; at -= width) down++;
  for (let at = index + width; at < cells.length && (cells[at]! & colourBits) === colour; at += width) down++;
  return across > down ? across : down;
}

/** Writes the index of every cell in a line of four or more to `found`, and returns how many there are. */
export function findMatches(jar: Jar, found: number[] | Uint8Array): number {
  const { cells } = jar;
  let count = 0;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== 0 && longestLine(jar, index) >= matchLength) found[count++] = index;
  }
  return count;
}

/** The index of the other half, or -1 for a germ or a loose half. */
export function partnerOf({ width, cells }: Jar, index: number): number {
  const cell = cells[index]!;
  if (cell & joinedUp) return index - width;
  if (cell & joinedRight) return index + 1;
  if (cell & joinedDown) return index + width;
  return cell & joinedLeft ? index - 1 : -1;
}

/** Empties a cell, which leaves its partner loose. */
export function removeCell(jar: Jar, index: number): void {
  const partner = partnerOf(jar, index);
  if (partner !== -1) jar.cells[partner]! &= colourBits;
  jar.cells[index] = 0;
}

/** Lowers everything that nothing holds up by one row. Returns whether anything moved. */
export function settleOneRow({ width, cells }: Jar): boolean {
  let moved = false;
  for (let index = cells.length - width - 1; index >= 0; index--) {
    const cell = cells[index]!;
    if (cell === 0 || cell & (germ | joinedRight) || cells[index + width] !== 0) continue;
    if (cell & joinedLeft) {
      if (cells[index + width - 1] !== 0) continue;
      cells[index + width - 1] = cells[index - 1]!;
      cells[index - 1] = 0;
    }
    cells[index + width] = cell;
    cells[index] = 0;
    moved = true;
  }
  return moved;
}

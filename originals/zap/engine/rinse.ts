/** On `steady`, a jar with little room is rinsed when its neck is blocked, and the try goes on. */
import { germ, type Jar } from './jar.ts';
import { firstTightLevel } from './speed.ts';
import type { ZapState } from './state.ts';

/** No board has a germ in these top rows. */
const rinsedRows = 4;

function rinsesOn(level: number): number {
  if (level < firstTightLevel) return 0;
  // These leave the least room for their germs.
  return level >= 19 && level <= 24 ? 2 : 1;
}

export function rinsesLeft({ speed, level, rinses = 0 }: ZapState): number {
  return speed === 'steady' ? Math.max(rinsesOn(level) - rinses, 0) : 0;
}

/** The cells that a rinse washes away. */
export function rinsedCells({ width, cells }: Jar<number[]>): number[] {
  return cells.slice(0, rinsedRows * width).flatMap((cell, index) => (cell && !(cell & germ) ? index : []));
}

/**
 * Dealer 1. Share links name it, so nothing here may ever change what it deals:
 * another way of dealing is a dealer 2 beside it.
 */
import { randomItem, seedRandom, shuffled, type Seeded } from '../../shared/engine/index.ts';
import type { Pair } from './capsule.ts';
import { colours, germ, longestLine, type Jar } from './jar.ts';

export const dealerVersion = 1;
export const levelCount = 30;

/** The `level` of a daily. */
export const dailyLevel = 0;

/** All that decides a board and its capsules. */
export interface Deal {
  level: number;
  /** 32 bits, unsigned. */
  seed: number;
  variant: number;
}

/** A jar of germs, with the generator that goes on to deal its capsules. */
export interface Board extends Seeded {
  jar: Jar<number[]>;
}

interface Layout {
  width: number;
  height: number;
  germs: number;
  germRows: number;
}

function layoutOf(level: number): Layout {
  if (level === dailyLevel) return layoutOf(8);
  const germs = 4 * level;
  if (level < 22) return { width: 8, height: 16, germs, germRows: 5 + Math.ceil(level / 3) };
  const height = 18 + Math.floor((level - 22) / 3);
  return { width: 10, height, germs, germRows: height - 5 };
}

function addGerm(jar: Jar, spots: number[], colour: number): boolean {
  for (const index of spots) {
    if (jar.cells[index] !== 0) continue;
    jar.cells[index] = germ | colour;
    if (longestLine(jar, index) < 3) return true;
    jar.cells[index] = 0;
  }
  return false;
}

export function dealBoard({ level, seed, variant }: Deal): Board {
  const { width, height, germs, germRows } = layoutOf(level);
  const source = { random: seedRandom((variant * 64 + level) * 0x1_0000_0000 + seed) };
  const zone = Array.from({ length: germRows * width }, (_, index) => (height - germRows) * width + index);
  // A crowded jar can run out of places for one colour; then it is dealt again.
  for (;;) {
    const jar = { width, height, cells: Array<number>(width * height).fill(0) };
    const spots = shuffled(source, zone);
    const order = shuffled(source, colours);
    let dealt = 0;
    while (dealt < germs && addGerm(jar, spots, order[dealt % order.length]!)) dealt++;
    if (dealt === germs) return { jar, random: source.random };
  }
}

export function dealCapsule(source: Seeded): Pair {
  return [randomItem(source, colours), randomItem(source, colours)];
}

import { seedRandom } from '../../shared/engine/index.ts';
import { BoardError, readCode } from './code.ts';
import { dateOfSeed, seedOfDate } from './daily.ts';
import { dailyLevel, type Deal } from './dealer.ts';
import { prove, solve, type Work } from './proof.ts';
import { table } from './table.ts';

/** The seed of each level's own board. */
export const levelSeed = 46_655;

/** Which board to play. `board` comes before `daily`, and `daily` before `level` and `seed`. */
export interface BoardChoice {
  /** From 1 to 30. */
  level?: number;
  /** Deals and proves a fresh board of the level's size, in place of the level's own. */
  seed?: number;
  /** The daily of a date, such as `'2026-12-01'`. */
  daily?: string;
  /** A share code, or a link or message that holds one. */
  board?: string;
}

/** Proven variants, one base-36 digit each: a digit a level, and a string a month with a digit a day. */
export interface Table {
  levels: string;
  dailies: Record<string, string>;
}

export function lookUp({ levels, dailies }: Table, level: number, seed: number): number | undefined {
  const date = dateOfSeed(seed);
  const daily = dailies[date.slice(0, -3)]?.[Number(date.slice(-2)) - 1];
  const digit = level === dailyLevel ? daily : seed === levelSeed ? levels[level - 1] : undefined;
  return digit === undefined ? undefined : parseInt(digit, 36);
}

/** The deal to try first. Throws a `BoardError` for a share code that cannot be read. */
export function firstCandidate({ level = 1, seed = levelSeed, daily, board }: BoardChoice): Deal {
  if (board !== undefined) return readCode(board);
  const deal =
    daily === undefined
      ? { level, seed: seed === seed >>> 0 ? seed >>> 0 : seedRandom(seed) }
      : { level: dailyLevel, seed: seedOfDate(daily) };
  return { ...deal, variant: lookUp(table, deal.level, deal.seed) ?? 0 };
}

/** A proven deal. One that is in the table takes no work at all. */
export function* findDeal(choice: BoardChoice): Work<Deal> {
  const deal = firstCandidate(choice);
  if (lookUp(table, deal.level, deal.seed) === deal.variant) return deal;
  if (choice.board === undefined) return (yield* prove(deal.level, deal.seed)).deal;
  if (yield* solve(deal)) return deal;
  throw new BoardError('unproved');
}

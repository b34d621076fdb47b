/** What the table of proven boards covers, and how one entry is made and checked. For scripts and tests. */
import { levelSeed, lookUp, type Table } from '../engine/boards.ts';
import { dateOfSeed, seedOfDate } from '../engine/daily.ts';
import { dailyLevel, levelCount } from '../engine/dealer.ts';
import { finish, prove } from '../engine/proof.ts';
import { replay } from '../engine/replay.ts';

export interface Entry {
  level: number;
  seed: number;
}

export interface Outcome extends Entry {
  variant: number;
  capsules: number;
  clearsInEngine: boolean;
}

const firstDay = Date.UTC(2026, 11, 1);
const dayAfterLast = Date.UTC(2029, 11, 1);
const dayMilliseconds = 86_400_000;

export function listEntries(): Entry[] {
  const entries = Array.from({ length: levelCount }, (_, index) => ({ level: index + 1, seed: levelSeed }));
  for (let day = firstDay; day < dayAfterLast; day += dayMilliseconds) {
    entries.push({ level: dailyLevel, seed: seedOfDate(new Date(day).toISOString().slice(0, 10)) });
  }
  return entries;
}

export function nameOf({ level, seed }: Entry): string {
  return level === dailyLevel ? `daily ${dateOfSeed(seed)}` : `level ${level}`;
}

/** Solves an entry from nothing, and plays the win through the engine. */
export function workOut({ level, seed }: Entry): Outcome {
  const proof = finish(prove(level, seed));
  const { result, capsules } = replay(proof);
  const clearsInEngine = result === 'cleared' && capsules === proof.moves.length;
  return { level, seed, variant: proof.deal.variant, capsules, clearsInEngine };
}

export function faultIn(table: Table, outcome: Outcome): string | undefined {
  const listed = lookUp(table, outcome.level, outcome.seed);
  const name = nameOf(outcome);
  if (!outcome.clearsInEngine) return `${name}: the bot's moves do not clear the jar in the engine`;
  if (listed === outcome.variant) return undefined;
  const claim = listed === undefined ? 'has no entry' : `says variant ${listed}`;
  return `${name}: the table ${claim}, but the first that the bot clears is variant ${outcome.variant}`;
}

/** `outcomes` are in the order of `listEntries`. */
export function tableOf(outcomes: Outcome[]): Table {
  const table: Table = { levels: '', dailies: {} };
  for (const outcome of outcomes) {
    const digit = outcome.variant.toString(36);
    if (digit.length > 1) throw new RangeError(`${nameOf(outcome)}: variant ${outcome.variant} is over 35`);
    const month = dateOfSeed(outcome.seed).slice(0, 7);
    if (outcome.level === dailyLevel) table.dailies[month] = (table.dailies[month] ?? '') + digit;
    else table.levels += digit;
  }
  return table;
}

export function sourceOf({ levels, dailies }: Table): string {
  const months = Object.entries(dailies).map(([month, days]) => `    '${month}': '${days}',\n`);
  return `// Written by \`npm run deals\`, and checked by \`npm run verify\`.
export const table = {
  levels: '${levels}',
  dailies: {
${months.join('')}  },
};
`;
}

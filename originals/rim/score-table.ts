import { fail, integer, object, text } from '../shared/engine/index.ts';

/** One finished run. Every table's entries are saved in one list. */
export interface Entry {
  /** Tells it from other entries, so that its initials can be changed after it is saved. Later is larger. */
  id: number;
  table: string;
  initials: string;
  score: number;
  level: number;
}

export const tableSize = 10;

function checkInitials(value: unknown, field: string): string {
  const initials = text()(value, field);
  const isSound = initials.length === initialsLength && Array.from(initials).every(isInitial);
  return isSound ? initials : fail(field, 'three capitals or figures', value);
}

export const checkEntry = object<Entry>({
  id: integer(),
  table: text(),
  initials: checkInitials,
  score: integer({ min: 0 }),
  level: integer({ min: 1 }),
});

/** The ten best of one table. Of two equal scores, the earlier is the higher. */
export function ranking(entries: readonly Entry[], table: string): Entry[] {
  return entries
    .filter((entry) => entry.table === table)
    .sort((one, other) => other.score - one.score || one.id - other.id)
    .slice(0, tableSize);
}

/** Adds an entry, or replaces the one with its id. Whatever then falls below the tenth place is dropped. */
export function withEntry(entries: readonly Entry[], entry: Entry): Entry[] {
  const all = [...entries.filter(({ id }) => id !== entry.id), entry];
  return [...all.filter(({ table }) => table !== entry.table), ...ranking(all, entry.table)];
}

const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-';

export const initialsLength = 3;

export function isInitial(character: string): boolean {
  return character.length === 1 && alphabet.includes(character);
}

export function withLetter(initials: string, at: number, letter: string): string {
  return initials.slice(0, at) + letter + initials.slice(at + 1);
}

/** The letter so many places on, going round from either end. */
export function letterAfter(letter: string, places: number): string {
  return alphabet.at((alphabet.indexOf(letter) + places) % alphabet.length)!;
}

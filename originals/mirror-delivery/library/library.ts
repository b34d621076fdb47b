import { integer, list, object, text } from '../../shared/engine/check.ts';
import type { Slot, Store } from '../../shared/handheld/store.ts';
import { checkDraft, levelLimits, type Level } from '../engine/level.ts';
import { levels } from '../engine/levels.ts';
import type { Role } from '../engine/state.ts';

/** The id stays through a change of name, so two tabs can each save their own level. */
export interface SavedLevel {
  id: string;
  level: Level;
}

export const levelsSlot: Slot<SavedLevel[]> = {
  name: 'levels',
  version: 1,
  check: list(object<SavedLevel>({ id: text(), level: checkDraft })),
  empty: [],
};

export type Tally = Record<Role, number>;

export const winsSlot: Slot<Tally> = {
  name: 'wins',
  version: 1,
  check: object<Tally>({ luke: integer({ min: 0 }), crow: integer({ min: 0 }) }),
  empty: { luke: 0, crow: 0 },
};

export function newLevelId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** The name, numbered if a built-in or saved level has it already. */
export function freeName(store: Store, name: string): string {
  const taken = new Set(
    [...levels, ...store.read(levelsSlot).map(({ level }) => level)].map((level) => level.name),
  );
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) {
    const suffix = ` (${copy})`;
    const stem = name.replace(/ \(\d+\)$/, '').slice(0, levelLimits.nameLength - suffix.length);
    // The cut may fall between the two halves of a character.
    candidate = stem.replace(/\p{Surrogate}$/u, '') + suffix;
  }
  return candidate;
}

/** Whether two levels differ in nothing but their names. */
export function playsTheSame(first: Level, second: Level): boolean {
  return JSON.stringify({ ...first, name: '' }) === JSON.stringify({ ...second, name: '' });
}

/** Each returns whether the change reached the disk. */
export function saveLevel(store: Store, saved: SavedLevel): boolean {
  return store.change(levelsSlot, (all) =>
    all.some(({ id }) => id === saved.id)
      ? all.map((each) => (each.id === saved.id ? saved : each))
      : [...all, saved],
  );
}

export function deleteLevel(store: Store, doomed: string): boolean {
  return store.change(levelsSlot, (all) => all.filter(({ id }) => id !== doomed));
}

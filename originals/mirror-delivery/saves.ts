import { integer, list, object } from '../shared/engine/check.ts';
import type { Slot } from '../shared/handheld/store.ts';
import type { Role } from './engine/state.ts';
import { joinLibraries, type Library } from './library/library.ts';

export const levelsSlot: Slot<Library> = {
  name: 'levels',
  version: 1,
  check: list((entry) => entry),
  empty: [],
  merge: joinLibraries,
};

export type Tally = Record<Role, number>;

export const winsSlot: Slot<Tally> = {
  name: 'wins',
  version: 1,
  check: object<Tally>({ luke: integer({ min: 0 }), crow: integer({ min: 0 }) }),
  empty: { luke: 0, crow: 0 },
};

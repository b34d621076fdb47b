import { integer, object } from '../shared/engine/index.ts';
import type { Save } from '../shared/game.ts';
import type { Role } from './engine/state.ts';
import { checkSavedLevel, joinLibraries, type Library } from './library/library.ts';

export interface Saves {
  levels: Library;
  wins: Record<Role, number>;
  /** By side, skill and level, as in `luke easy 3`: Luke's fewest seconds, or the Crow's most breaks. */
  records: Record<string, number>;
}

const count = integer({ min: 0 });

export const saves: { [Name in keyof Saves]: Save<Saves[Name]> } = {
  levels: { version: 1, entry: checkSavedLevel, empty: [], merge: joinLibraries },
  wins: { version: 1, check: object({ luke: count, crow: count }), empty: { luke: 0, crow: 0 } },
  records: { version: 1, entry: count, empty: {} },
};

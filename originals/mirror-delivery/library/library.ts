/** The player's own levels as they are stored. Every function here is pure, since a save that fails is tried again. */
import { object, text } from '../../shared/engine/index.ts';
import { checkDraft, levelLimits, type Level } from '../engine/level.ts';
import { levels } from '../engine/levels.ts';

/** The id stays through a change of name. */
export interface SavedLevel {
  id: string;
  level: Level;
}

export type Library = readonly SavedLevel[];

/** A change to a level, by an editor that last saw it as `base`. */
export interface Edit extends SavedLevel {
  base: Level;
  /** Where the level goes if another tab has changed it since. */
  spareId: string;
}

const unnamed = 'My level';

function shortened(name: string, length: number): string {
  // The cut may fall between the two halves of a character.
  return name.slice(0, length).replace(/\p{Surrogate}$/u, '');
}

/** A name that a level may have, from any text. */
export function allowedName(name: string): string {
  const short = name.length > levelLimits.nameLength ? shortened(name.trim(), levelLimits.nameLength) : name;
  return short.trim() === '' ? unnamed : short;
}

const checkFields = object<SavedLevel>({ id: text(), level: checkDraft });

/** The first release could store a name that was empty or too long, so that much is mended. */
export function checkSavedLevel(entry: unknown, field: string): SavedLevel {
  const { level } = entry as SavedLevel;
  return checkFields({ ...(entry as object), level: { ...level, name: allowedName(level.name) } }, field);
}

export function newLevelId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** The name, numbered if a built-in or saved level has it already. */
export function freeName(library: Library, name: string): string {
  const taken = new Set([...levels, ...library.map(({ level }) => level)].map((level) => level.name));
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) {
    const suffix = ` (${copy})`;
    candidate = shortened(name.replace(/ \(\d+\)$/, ''), levelLimits.nameLength - suffix.length) + suffix;
  }
  return candidate;
}

/** Whether two levels differ in nothing but their names. */
export function playsTheSame(first: Level, second: Level): boolean {
  const [one, other] = [first, second].map((level) =>
    JSON.stringify(checkDraft({ ...level, name: unnamed }, 'level')),
  );
  return one === other;
}

export function withLevel(library: Library, saved: SavedLevel): Library {
  const index = library.findIndex(({ id }) => id === saved.id);
  return index === -1 ? [...library, saved] : library.with(index, saved);
}

/** If the stored level is not the one that the editor started from, it stays, and the edit is kept beside it. */
export function withEdit(library: Library, { id, level, base, spareId }: Edit): Library {
  const stored = library.find((saved) => saved.id === id)?.level;
  const isUnchanged = !stored || (stored.name === base.name && playsTheSame(stored, base));
  if (isUnchanged) return withLevel(library, { id, level });
  const name = freeName(
    library.filter((saved) => saved.id !== spareId),
    level.name,
  );
  return withLevel(library, { id: spareId, level: { ...level, name } });
}

/** The first release began a new list whenever it could not read the last, so a later list has the newer version of a level. */
export function joinLibraries(earlier: Library, later: Library): Library {
  return later.reduce(withLevel, earlier);
}

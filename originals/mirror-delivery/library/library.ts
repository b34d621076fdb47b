/** The player's own levels as they are stored. Every function here is pure, since a save that fails is tried again. */
import { object, text } from '../../shared/engine/check.ts';
import { checkDraft, levelLimits, type Level } from '../engine/level.ts';
import { levels } from '../engine/levels.ts';

/** The id stays through a change of name. */
export interface SavedLevel {
  id: string;
  level: Level;
}

/** Saved levels, and between them any entries that this release cannot read, which are kept as they are. */
export type Library = readonly unknown[];

/** A change to a level, by an editor that last saw it as `base`. */
export interface Edit extends SavedLevel {
  base: Level;
  /** Where the level goes if another tab has changed it since. */
  spareId: string;
}

const unnamed = 'My level';

const checkEntry = object<SavedLevel>({ id: text(), level: checkDraft });

function shortened(name: string, length: number): string {
  // The cut may fall between the two halves of a character.
  return name.slice(0, length).replace(/\p{Surrogate}$/u, '');
}

/** A name that a level may have, from any text. */
export function allowedName(name: string): string {
  const short = name.length > levelLimits.nameLength ? shortened(name.trim(), levelLimits.nameLength) : name;
  return short.trim() === '' ? unnamed : short;
}

/** The first release could store a name that was empty or too long, so that much is mended. */
function readEntry(entry: unknown): SavedLevel | undefined {
  try {
    const { level } = entry as SavedLevel;
    return checkEntry({ ...(entry as object), level: { ...level, name: allowedName(level.name) } }, 'entry');
  } catch {
    return undefined;
  }
}

function idOf(entry: unknown): string | undefined {
  return readEntry(entry)?.id;
}

export function levelsIn(library: Library): SavedLevel[] {
  return library.flatMap((entry) => readEntry(entry) ?? []);
}

export function newLevelId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** The name, numbered if a built-in or saved level has it already. */
export function freeName(library: Library, name: string): string {
  const taken = new Set(
    [...levels, ...levelsIn(library).map(({ level }) => level)].map((level) => level.name),
  );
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

/** Throws for a level that could not be read back. */
export function withLevel(library: Library, saved: SavedLevel): Library {
  const entry = checkEntry(saved, 'entry');
  const index = library.findIndex((each) => idOf(each) === entry.id);
  return index === -1 ? [...library, entry] : library.with(index, entry);
}

export function withoutLevel(library: Library, id: string): Library {
  return library.filter((entry) => idOf(entry) !== id);
}

/** If the stored level is not the one that the editor started from, it stays, and the edit is kept beside it. */
export function withEdit(library: Library, { id, level, base, spareId }: Edit): Library {
  const stored = levelsIn(library).find((saved) => saved.id === id)?.level;
  const isUnchanged = !stored || (stored.name === base.name && playsTheSame(stored, base));
  if (isUnchanged) return withLevel(library, { id, level });
  const name = freeName(withoutLevel(library, spareId), level.name);
  return withLevel(library, { id: spareId, level: { ...level, name } });
}

/** The first release began a new list whenever it could not read the last, so a later list has the newer version of a level. */
export function joinLibraries(earlier: Library, later: Library): Library {
  return later.reduce<Library>((joined, entry) => {
    const saved = readEntry(entry);
    return saved ? withLevel(joined, saved) : [...joined, entry];
  }, earlier);
}

import type { Check } from '../engine/check.ts';

type EntryOf<T> = T extends readonly (infer Item)[] ? Item : T[keyof T];

interface SaveFormat<T> {
  version: number;
  /** What it holds before anything is saved. */
  empty: T;
  /** Brings data from an earlier version up to this one. */
  migrate?(data: unknown, version: number): unknown;
  /** Joins what was saved while `earlier` could not be read. Lists and records with an `entry` have a default. */
  merge?(earlier: T, later: T): T;
}

/**
 * One thing that a game saves, stored as `{ "version": n, "data": ... }`. `check` tests the whole of it.
 * A list or a record may give `entry` instead: a bad entry is then hidden and kept, and hides no other.
 */
export type Save<T> = SaveFormat<T> &
  ({ check: Check<T>; entry?: never } | { entry: Check<EntryOf<T>>; check?: never });

/** How many keys a save tries before it gives up on finding one that is readable or free. */
const keysPerSave = 8;

interface Contents<T> {
  value: T;
  /** Entries that failed their check, with their places. */
  hidden: [string, unknown][];
}

interface Found<T> extends Contents<T> {
  /** Where to write. */
  key?: string;
  /** Later keys, whose contents are now in `value`. */
  mergedKeys: string[];
}

function sortEntries<T>(name: string, empty: T, entry: Check<unknown>, data: unknown): Contents<T> {
  const isList = Array.isArray(empty);
  if (!data || typeof data !== 'object' || Array.isArray(data) !== isList)
    throw new TypeError(`${name} must be ${isList ? 'a list' : 'an object'}`);
  const shown: [string, unknown][] = [];
  const hidden: [string, unknown][] = [];
  for (const [place, each] of Object.entries(data)) {
    try {
      shown.push([place, entry(each, `${name}.${place}`)]);
    } catch {
      hidden.push([place, each]);
    }
  }
  return { value: (isList ? shown.map(([, each]) => each) : Object.fromEntries(shown)) as T, hidden };
}

function checked<T>(name: string, save: Save<T>, data: unknown): Contents<T> {
  return save.entry
    ? sortEntries(name, save.empty, save.entry, data)
    : { value: save.check(data, name), hidden: [] };
}

function decode<T>(name: string, save: Save<T>, stored: string): Contents<T> | undefined {
  try {
    const { version, data } = JSON.parse(stored) as { version: number; data: unknown };
    if (version === save.version) return checked(name, save, data);
    return version < save.version && save.migrate
      ? checked(name, save, save.migrate(data, version))
      : undefined;
  } catch {
    return undefined;
  }
}

function joined<T>(earlier: T, later: T): T {
  return (Array.isArray(earlier) ? earlier.concat(later) : { ...earlier, ...later }) as T;
}

/** Throws if the result could not be read back. */
function encode<T>(name: string, save: Save<T>, { value, hidden }: Contents<T>): string {
  const [refused] = checked(name, save, JSON.parse(JSON.stringify(value))).hidden;
  if (refused) save.entry?.(refused[1], `${name}.${refused[0]}`);
  const kept = Array.isArray(value) ? hidden.map(([, each]) => each) : Object.fromEntries(hidden);
  return JSON.stringify({
    version: save.version,
    data: hidden.length > 0 ? joined(kept as T, value) : value,
  });
}

/**
 * A game's corner of `localStorage`. Data that it cannot read, corrupt or from a newer version, stays
 * where it is, and the save moves on to the next key: `best`, then `best~1`. What cannot be saved lasts in memory.
 */
export class Store {
  /** False when the `storage` option is `off`. */
  readonly enabled: boolean;
  readonly #prefix: string;
  readonly #unsaved = new Map<string, unknown[]>();

  constructor(game: string, namespace = '') {
    this.enabled = namespace !== 'off';
    this.#prefix = `detent:${namespace && `${namespace}:`}${game}:`;
  }

  /** Whether a `storage` event is about this store. A cleared storage has no key. */
  owns(key: string | null): boolean {
    return this.enabled && (key === null || key.startsWith(this.#prefix));
  }

  read<T>(name: string, save: Save<T>): T {
    return this.#withUnsaved(name, this.#find(name, save).value);
  }

  /**
   * Changes what is stored now, which may be another tab's work. Returns whether it reached the disk.
   * If it did not, `change` runs again on each read and with the next save, so it must have no side effects.
   */
  change<T>(name: string, save: Save<T>, change: (current: T) => T): boolean {
    const { key, mergedKeys, hidden, value: stored } = this.#find(name, save);
    const value = change(this.#withUnsaved(name, stored));
    let encoded: string;
    try {
      encoded = encode(name, save, { value, hidden });
    } catch (error) {
      // It is the game's mistake. Kept in memory, it would stop every later save too.
      console.error(error);
      return false;
    }
    try {
      if (key !== undefined) {
        localStorage.setItem(key, encoded);
        this.#unsaved.delete(name);
        for (const merged of mergedKeys) localStorage.removeItem(merged);
        return true;
      }
    } catch {
      // Full or forbidden: the caller tells the player.
    }
    this.#unsaved.set(name, [...(this.#unsaved.get(name) ?? []), change]);
    return false;
  }

  #withUnsaved<T>(name: string, stored: T): T {
    const changes = (this.#unsaved.get(name) ?? []) as ((current: T) => T)[];
    return changes.reduce((value, change) => change(value), stored);
  }

  #find<T>(name: string, save: Save<T>): Found<T> {
    const merge = save.merge ?? (save.entry && joined);
    let found: Found<T> | undefined;
    let freeKey: string | undefined;
    try {
      for (let attempt = 0; this.enabled && attempt < keysPerSave && (!found || merge); attempt++) {
        const key = `${this.#prefix}${name}${attempt > 0 ? `~${attempt}` : ''}`;
        const stored = localStorage.getItem(key);
        const contents = stored === null ? undefined : decode(name, save, stored);
        if (stored === null) freeKey ??= key;
        if (contents && found && merge) {
          found.value = merge(found.value, contents.value);
          found.hidden.push(...contents.hidden);
          found.mergedKeys.push(key);
        } else if (contents) found = { ...contents, key, mergedKeys: [] };
      }
    } catch {
      // Merely naming localStorage throws where a page may not use it.
      freeKey = undefined;
    }
    return found ?? { key: freeKey, value: structuredClone(save.empty), hidden: [], mergedKeys: [] };
  }
}

import { boolean, integer, record, type Check } from '../engine/check.ts';

/** One thing that a game saves. It is stored as `{ "version": n, "data": ... }`. */
export interface Slot<T> {
  name: string;
  version: number;
  check: Check<T>;
  /** What it holds before anything is saved. */
  empty: T;
  /** Brings data from an earlier version up to this one. */
  migrate?: (data: unknown, version: number) => unknown;
  /** Joins data that was once set aside, and can now be read, with what was saved after it. */
  merge?: (earlier: T, later: T) => T;
}

export const soundSlot: Slot<boolean | undefined> = {
  name: 'sound',
  version: 1,
  check: boolean,
  empty: undefined,
};

/** Best scores, by whatever divides them: a preset, or `default`. */
export const bestSlot: Slot<Record<string, number>> = {
  name: 'best',
  version: 1,
  check: record(integer({ min: 0 })),
  empty: {},
};

/** How many keys a slot tries before it gives up on finding one that is readable or free. */
const keysPerSlot = 8;

function decode<T>(slot: Slot<T>, stored: string): { value: T } | undefined {
  try {
    const { version, data } = JSON.parse(stored) as { version: number; data: unknown };
    if (version === slot.version) return { value: slot.check(data, slot.name) };
    return version < slot.version && slot.migrate
      ? { value: slot.check(slot.migrate(data, version), slot.name) }
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A game's corner of `localStorage`. Data that it cannot read, corrupt or from a newer version, stays
 * where it is, and the slot moves on to the next key: `best`, then `best~1`. What cannot be saved lasts in memory.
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

  read<T>(slot: Slot<T>): T {
    return this.#withUnsaved(slot, this.#locate(slot).value);
  }

  /**
   * Changes what is stored now, which may be another tab's work. Returns whether it reached the disk.
   * If it did not, `change` runs again on each read and with the next save, so it must have no side effects.
   */
  change<T>(slot: Slot<T>, change: (current: T) => T): boolean {
    const { key, value, merged } = this.#locate(slot);
    const data = change(this.#withUnsaved(slot, value));
    try {
      if (key !== undefined) {
        localStorage.setItem(key, JSON.stringify({ version: slot.version, data }));
        for (const each of merged) localStorage.removeItem(each);
        this.#unsaved.delete(slot.name);
        return true;
      }
    } catch {
      // Full or forbidden: the caller tells the player.
    }
    this.#unsaved.set(slot.name, [...(this.#unsaved.get(slot.name) ?? []), change]);
    return false;
  }

  #withUnsaved<T>(slot: Slot<T>, stored: T): T {
    const changes = (this.#unsaved.get(slot.name) ?? []) as ((current: T) => T)[];
    return changes.reduce((value, change) => change(value), stored);
  }

  /** `merged` are the later keys whose data is part of `value`. */
  #locate<T>(slot: Slot<T>): { key?: string; value: T; merged: string[] } {
    let freeKey: string | undefined;
    let found: { key: string; value: T; merged: string[] } | undefined;
    try {
      for (let attempt = 0; this.enabled && attempt < keysPerSlot; attempt++) {
        const key = `${this.#prefix}${slot.name}${attempt > 0 ? `~${attempt}` : ''}`;
        const stored = localStorage.getItem(key);
        const decoded = stored === null ? undefined : decode(slot, stored);
        if (stored === null) freeKey ??= key;
        if (!decoded) continue;
        if (!found) found = { key, value: decoded.value, merged: [] };
        else if (slot.merge) {
          found.value = slot.merge(found.value, decoded.value);
          found.merged.push(key);
        }
      }
    } catch {
      // Merely naming localStorage throws where a page may not use it.
      freeKey = undefined;
    }
    return found ?? { key: freeKey, value: structuredClone(slot.empty), merged: [] };
  }
}

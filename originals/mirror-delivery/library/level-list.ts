import { wrap } from '../../shared/engine/math.ts';
import { blankLevel } from '../editor/draft.ts';
import type { Level } from '../engine/level.ts';
import { levels } from '../engine/levels.ts';
import type { MirrorDeck } from '../types.ts';
import { levelsSlot } from '../saves.ts';
import {
  allowedName,
  freeName,
  levelsIn,
  newLevelId,
  playsTheSame,
  withEdit,
  withLevel,
  withoutLevel,
  type Edit,
  type SavedLevel,
} from './library.ts';

export interface Entry extends SavedLevel {
  /** A guest comes from the `level` option or from a link, and is not saved. */
  kind: 'built-in' | 'guest' | 'saved' | 'new';
  /** A built-in level's. */
  number?: number;
}

/** The levels on offer, and which one is chosen. */
export class LevelList {
  entries: Entry[] = [];
  index = 0;
  /** A line for the player about the last thing that happened. */
  notice = '';

  readonly #deck: MirrorDeck;
  #linked?: Level;

  constructor(deck: MirrorDeck) {
    this.#deck = deck;
    this.followOption();
  }

  get chosen(): Entry {
    return this.entries[this.index] as Entry;
  }

  followOption(): void {
    const { level = 0 } = this.#deck.options;
    this.reload(typeof level === 'number' ? String(level) : 'guest');
  }

  /** Reads the saved levels again. If the one wanted is gone, its neighbour is chosen. */
  reload(wanted = this.chosen.id): void {
    const { options, store } = this.#deck;
    this.entries = [
      ...levels.map((level, number): Entry => ({ id: String(number), kind: 'built-in', level, number })),
      ...(typeof options.level === 'object'
        ? [{ id: 'guest', kind: 'guest', level: options.level } as const]
        : []),
      ...(this.#linked ? [{ id: 'link', kind: 'guest', level: this.#linked } as const] : []),
      ...levelsIn(store.read(levelsSlot)).map((saved): Entry => ({ ...saved, kind: 'saved' })),
      { id: 'new', kind: 'new', level: blankLevel(allowedName(this.#deck.text('myLevel'))) },
    ];
    const found = this.entries.findIndex(({ id }) => id === wanted);
    this.index = found === -1 ? Math.min(this.index, this.entries.length - 2) : found;
  }

  turn(by: number): void {
    this.index = wrap(this.index + by, this.entries.length);
  }

  tell(notice: string): void {
    this.notice = notice;
    this.#deck.announce(notice);
    this.#deck.refresh();
  }

  /** The chosen level if it is the player's own, and otherwise a copy that is not saved yet. */
  forEditing(): SavedLevel {
    this.reload();
    const { id, kind, level } = this.chosen;
    return kind === 'saved' ? { id, level } : this.#copyOf(level);
  }

  /** Saves an edit, and chooses the level that holds it. Returns whether it reached the disk. */
  save(edit: Edit): boolean {
    const isSaved = this.#deck.store.change(levelsSlot, (library) => withEdit(library, edit));
    this.reload(edit.id);
    if (this.entries.some(({ id }) => id === edit.spareId)) this.reload(edit.spareId);
    return isSaved;
  }

  /** Adds a level beside any of the same name. */
  add(level: Level): void {
    const copy = this.#copyOf(level);
    const isSaved = this.#deck.store.change(levelsSlot, (library) => withLevel(library, copy));
    this.reload(copy.id);
    this.tell(isSaved ? this.#deck.text('imported', { name: copy.level.name }) : this.#deck.text('unsaved'));
  }

  /** Chooses a link's level. It is only a guest until it is played, so opening a page saves nothing. */
  offer(level: Level): void {
    const stem = (name: string): string => name.replace(/ \(\d+\)$/, '').slice(0, 50);
    this.#linked = undefined;
    this.reload();
    const known = this.entries.find(
      (entry) =>
        entry.kind !== 'new' &&
        playsTheSame(entry.level, level) &&
        stem(entry.level.name) === stem(level.name),
    );
    if (!known) this.#linked = level;
    this.reload(known?.id ?? 'link');
    if (!known) this.tell(this.#deck.text('linked'));
  }

  /** Saves the chosen level if it came from a link. */
  keepLinked(): void {
    const { id, level } = this.chosen;
    if (id !== 'link') return;
    this.#linked = undefined;
    this.add(level);
  }

  delete({ id, level }: SavedLevel): void {
    const isSaved = this.#deck.store.change(levelsSlot, (library) => withoutLevel(library, id));
    this.reload();
    this.tell(
      isSaved || !this.#deck.store.enabled
        ? this.#deck.text('deleted', { name: level.name })
        : this.#deck.text('notSaved'),
    );
  }

  #copyOf(level: Level): SavedLevel {
    return {
      id: newLevelId(),
      level: { ...level, name: freeName(this.#deck.store.read(levelsSlot), level.name) },
    };
  }
}

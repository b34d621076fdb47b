import { wrap } from '../../shared/engine/index.ts';
import { blankLevel } from '../editor/draft.ts';
import type { Level } from '../engine/level.ts';
import { levelOrder, levels } from '../engine/levels.ts';
import type { Role } from '../engine/state.ts';
import type { MirrorGame } from '../types.ts';
import {
  allowedName,
  freeName,
  newLevelId,
  playsTheSame,
  withEdit,
  withLevel,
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

  readonly #game: MirrorGame;
  #linked?: Level;
  #role?: Role;

  constructor(game: MirrorGame) {
    this.#game = game;
    this.followOption();
  }

  get chosen(): Entry {
    return this.entries[this.index] as Entry;
  }

  followOption(): void {
    const { level = 0 } = this.#game.options;
    this.reload(typeof level === 'number' ? String(level) : 'guest');
  }

  /** Reads the saved levels again. If the one wanted is gone, its neighbour is chosen. */
  reload(wanted = this.chosen.id): void {
    const { options } = this.#game;
    this.entries = [
      ...(this.#role ? levelOrder[this.#role] : [...levels.keys()]).map((number): Entry => ({
        id: String(number),
        kind: 'built-in',
        level: levels[number] as Level,
        number,
      })),
      ...(typeof options.level === 'object'
        ? [{ id: 'guest', kind: 'guest', level: options.level } as const]
        : []),
      ...(this.#linked ? [{ id: 'link', kind: 'guest', level: this.#linked } as const] : []),
      ...this.#game.saved('levels').map((saved): Entry => ({ ...saved, kind: 'saved' })),
      { id: 'new', kind: 'new', level: blankLevel(allowedName(this.#game.text('myLevel'))) },
    ];
    const found = this.entries.findIndex(({ id }) => id === wanted);
    this.index = found === -1 ? Math.min(this.index, this.entries.length - 2) : found;
  }

  /** Someone who plays alone has the built-in levels from the easiest for their side to the hardest. */
  orderFor(role: Role | undefined): void {
    this.#role = role;
    this.reload();
  }

  turn(by: number): void {
    this.index = wrap(this.index + by, this.entries.length);
  }

  tell(notice: string): void {
    this.notice = notice;
    this.#game.announce(notice);
    this.#game.refresh();
  }

  /** The chosen level if it is the player's own, and otherwise a copy that is not saved yet. */
  forEditing(): SavedLevel {
    this.reload();
    const { id, kind, level } = this.chosen;
    return kind === 'saved' ? { id, level } : this.#copyOf(level);
  }

  /** Saves an edit, and chooses the level that holds it. Returns whether it reached the disk. */
  save(edit: Edit): boolean {
    const isSaved = this.#game.save('levels', (library) => withEdit(library, edit));
    this.reload(edit.id);
    if (this.entries.some(({ id }) => id === edit.spareId)) this.reload(edit.spareId);
    return isSaved;
  }

  /** Adds a level beside any of the same name. */
  add(level: Level): void {
    const copy = this.#copyOf(level);
    const isSaved = this.#game.save('levels', (library) => withLevel(library, copy));
    this.reload(copy.id);
    const { name } = copy.level;
    // This is what reading leaves of a letter in a file that is not Unicode.
    const added = name.includes('\uFFFD') ? 'importEncoding' : 'imported';
    this.tell(this.#game.text(isSaved ? added : 'unsaved', { name }));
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
    if (!known) this.tell(this.#game.text('linked'));
  }

  /** Saves the chosen level if it came from a link. */
  keepLinked(): void {
    const { id, level } = this.chosen;
    if (id !== 'link') return;
    this.#linked = undefined;
    this.add(level);
  }

  delete({ id, level }: SavedLevel): void {
    const isSaved = this.#game.save('levels', (library) => library.filter((saved) => saved.id !== id));
    this.reload();
    this.tell(
      isSaved || this.#game.options.storage === 'off'
        ? this.#game.text('deleted', { name: level.name })
        : this.#game.text('notSaved'),
    );
  }

  #copyOf(level: Level): SavedLevel {
    return {
      id: newLevelId(),
      level: { ...level, name: freeName(this.#game.saved('levels'), level.name) },
    };
  }
}

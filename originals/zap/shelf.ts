import type { Deck } from '../shared/handheld/deck.ts';
import { firstCandidate, type BoardChoice } from './engine/boards.ts';
import { writeCode } from './engine/code.ts';
import { levelCount } from './engine/dealer.ts';
import type { ZapState } from './engine/state.ts';
import { Proving } from './proving.ts';
import { progressSlot } from './saved.ts';
import type { ZapOwnOptions, ZapTypes } from './types.ts';

export type Picked = { [Name in 'level' | 'daily' | 'board']?: ZapOwnOptions[Name] };

/** Which jar is played next: the player's pick, else the page's options, else the saved level. */
export class Shelf {
  /** Whether the last win could not be saved. */
  unsaved = false;
  readonly #deck: Deck<ZapTypes>;
  #pick: Picked | undefined;
  #reached: number;
  #current: { key: string; proving: Proving } | undefined;

  constructor(deck: Deck<ZapTypes>) {
    this.#deck = deck;
    this.#reached = deck.store.read(progressSlot).level;
  }

  /** The level that comes after a daily or a shared jar. */
  get level(): number {
    return this.#pick?.level ?? this.#deck.options.level ?? this.#reached;
  }

  get isShared(): boolean {
    return this.#choice.board !== undefined && !this.proving.fault;
  }

  get proving(): Proving {
    return this.#current?.proving ?? this.renew();
  }

  get #choice(): BoardChoice {
    const { options } = this.#deck;
    const { board, daily } = this.#pick ?? options;
    if (board?.trim()) return { board };
    if (daily) return { daily: daily === true ? new Date().toISOString().slice(0, 10) : daily };
    return { level: this.level, seed: options.seed };
  }

  /** Looks at the choice and the date again. The same choice keeps its proof. */
  renew(): Proving {
    const choice = this.#choice;
    const key = JSON.stringify(choice);
    if (this.#current?.key !== key)
      this.#current = { key, proving: new Proving(choice, { level: this.level }) };
    return this.#current.proving;
  }

  pick(pick: Picked): void {
    this.#pick = { level: this.level, ...pick };
    this.renew();
  }

  /** Goes back to what the options and the store say. */
  forgetPick(): void {
    this.#pick = this.#current = undefined;
    this.#reached = this.#deck.store.read(progressSlot).level;
  }

  /** After a full jar comes the same one, and after a win the next level. */
  moveOn({ result, level, board }: ZapState): void {
    const { run, store, options } = this.#deck;
    this.unsaved = false;
    if (result !== 'cleared') {
      if (board !== writeCode(this.proving.deal)) this.pick({ board });
      return;
    }
    const isOwnBoard = level > 0 && !this.isShared && board === writeCode(firstCandidate({ level }));
    const isFresh = level > 0 && options.seed !== undefined && !this.isShared;
    const next = isOwnBoard || isFresh ? Math.min(level + 1, levelCount) : this.level;
    this.pick({ level: next });
    if (!isOwnBoard || !run.counts) return;
    const saved = store.change(progressSlot, (progress) => ({
      // Playing an early level again goes on from there, but a tab left open must not undo another's progress.
      level: progress.level === this.#reached ? next : Math.max(progress.level, next),
      cleared: [...new Set([...progress.cleared, level])].sort((low, high) => low - high),
    }));
    this.#reached = next;
    this.unsaved = store.enabled && !saved;
  }
}

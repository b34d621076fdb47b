import { dateAt } from './dailies.ts';
import { firstCandidate, type BoardChoice } from './engine/boards.ts';
import { writeCode } from './engine/code.ts';
import { levelCount } from './engine/dealer.ts';
import { firstTightLevel, type Speed } from './engine/speed.ts';
import type { OwnOptions } from './options.ts';
import { Proving } from './proving.ts';
import type { ZapGame } from './types.ts';

export type Picked = Pick<OwnOptions, 'level' | 'daily' | 'board'>;

/** Which jar is played next: the player's pick, else the page's options, else the saved level. */
export class BoardPicker {
  /** The date of the daily that the last try cleared, unless it was someone else's. */
  clearedDaily: string | null = null;
  readonly #game: ZapGame;
  #pick: Picked | undefined;
  #reached: number;
  #current: { choice: BoardChoice; proving: Proving } | undefined;

  constructor(game: ZapGame) {
    this.#game = game;
    this.#reached = game.saved('progress').level;
  }

  /** The level that comes after a daily or a shared jar. */
  get level(): number {
    return this.#pick?.level ?? this.#game.options.level ?? this.#reached;
  }

  /** For a player who has chosen none. A jar that a page or a link names is played on slow. */
  get usualSpeed(): Speed {
    const { level = 0 } = this.#choice;
    return level >= firstTightLevel && !this.#game.options.level ? 'steady' : 'slow';
  }

  get isShared(): boolean {
    return this.#choice.board !== undefined && !this.proving.fault;
  }

  /** Whether the jar follows the date. */
  get isToday(): boolean {
    return (this.#pick ?? this.#game.options).daily === true && this.#choice.daily !== undefined;
  }

  /** Whether midnight has passed since today's jar was dealt. */
  get isOutOfDate(): boolean {
    return this.isToday && this.#current !== undefined && this.#current.choice.daily !== this.#choice.daily;
  }

  get proving(): Proving {
    return this.#current?.proving ?? this.renew();
  }

  get #choice(): BoardChoice {
    const { options } = this.#game;
    const { board, daily } = this.#pick ?? options;
    if (board?.trim()) return { board };
    if (daily) return { daily: daily === true ? dateAt(Date.now()) : daily };
    return { level: this.level, seed: options.seed };
  }

  /** Looks at the choice and the date again. The same choice keeps its proof. */
  renew(): Proving {
    const choice = this.#choice;
    if (!this.#current || JSON.stringify(this.#current.choice) !== JSON.stringify(choice)) {
      this.#current = { choice, proving: new Proving(choice, { level: this.level }) };
    }
    return this.#current.proving;
  }

  pick(pick: Picked): void {
    this.#pick = { level: this.level, ...pick };
    this.renew();
  }

  /** Goes back to what the options and the saves say. */
  forgetPick(): void {
    this.#pick = this.#current = undefined;
    this.#reached = this.#game.saved('progress').level;
  }

  /** After a full jar comes the same one, and after a win the next level. Someone else's jar earns nothing. */
  moveOn(): void {
    const { state, options, isRealPlay } = this.#game;
    const { result, level, daily, board } = state;
    this.clearedDaily = result === 'cleared' && !this.isShared ? daily : null;
    if (result !== 'cleared') {
      // A loaded snapshot can be of any jar.
      if (board !== writeCode(this.proving.deal)) this.pick({ board });
      return;
    }
    if (this.isShared) return this.pick({});
    const isOwnBoard = level > 0 && board === writeCode(firstCandidate({ level }));
    const isFresh = level > 0 && options.seed !== undefined;
    const next = isOwnBoard || isFresh ? Math.min(level + 1, levelCount) : this.level;
    this.pick({ level: next });
    if (isRealPlay && isOwnBoard) this.#saveLevel(level, next);
    if (isRealPlay && daily) this.#game.save('dailies', (dates) => [...new Set([...dates, daily])].sort());
  }

  #saveLevel(level: number, next: number): void {
    const reached = this.#reached;
    this.#reached = next;
    this.#game.save('progress', (progress) => ({
      // Playing an early level again goes on from there, but a tab left open must not undo another's progress.
      level: progress.level === reached ? next : Math.max(progress.level, next),
      cleared: [...new Set([...progress.cleared, level])].sort((low, high) => Number(low) - Number(high)),
    }));
  }
}

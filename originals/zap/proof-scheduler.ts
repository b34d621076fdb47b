import type { BoardPicker } from './board-picker.ts';
import type { Proving } from './proving.ts';
import type { ZapGame } from './types.ts';

/** The share of a frame that a proof may take. */
const provingMilliseconds = 4;
/** What a press of Start may add to a proof without being felt. */
const provingCapsules = 80;

/** Proves the picked board a little in each frame, and makes Start wait for it rather than freeze the page. */
export class ProofScheduler {
  readonly #game: ZapGame;
  readonly #picker: BoardPicker;
  /** The proof that a press of Start is waiting for. */
  #awaited: Proving | undefined;

  constructor(game: ZapGame, picker: BoardPicker) {
    this.#game = game;
    this.#picker = picker;
  }

  /** Gives the proof its share of this frame, and says whether it needs more. A held game has no next frame. */
  advance(): boolean {
    const game = this.#game;
    const { proving } = this.#picker;
    if (proving.done) return false;
    const until = performance.now() + provingMilliseconds;
    proving.work(() => !game.isHeld && performance.now() >= until);
    if (!proving.done) return true;
    if (game.status !== 'waiting') return false;
    if (this.#awaited === proving && !proving.fault) game.start();
    else game.quit();
    return false;
  }

  /** Whether a new run has to wait, for a long proof or so that a refused link can show its message. */
  putsOffStart(): boolean {
    const proving = this.#picker.renew();
    if (proving.done) return false;
    proving.work((capsules) => capsules >= provingCapsules);
    if (proving.done && !proving.fault) return false;
    this.#awaited = proving;
    this.#game.quit();
    return true;
  }

  cancelStart(): void {
    this.#awaited = undefined;
  }
}

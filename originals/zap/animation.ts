import { createMusic, type Frame, type Music } from '../shared/game.ts';
import { fallRate } from './engine/rules.ts';
import { beatsPerMinute } from './engine/speed.ts';
import { confettiSeconds, type Scene } from './screen/paint.ts';
import { tune } from './tune.ts';
import type { ZapGame } from './types.ts';

const toastSeconds = 1.2;
/** A waiting jar dances for this long, and then saves the battery. */
const danceSeconds = 30;
/** A full jar stays in view this long before the ending, so that the player sees what happened. */
const lastLookSeconds = 0.9;
const cheersPerSecond = 2.5;

/** All that moves by time and not by the rules: the tune and its beat, confetti and the toast. */
export class Animation {
  readonly #game: ZapGame;
  readonly #music: Music;
  #toast = { text: '', secondsLeft: 0 };

  constructor(game: ZapGame) {
    this.#game = game;
    this.#music = createMusic(game, tune);
  }

  get #tempo(): number {
    return beatsPerMinute(fallRate(this.#game.state));
  }

  rewind(): void {
    this.#music.rewind();
  }

  showToast(text: string): void {
    this.#toast = { text, secondsLeft: toastSeconds };
  }

  /** Returns whether it needs another frame. */
  advance(frame: Frame): boolean {
    const { dt, still } = frame;
    if (this.#game.status === 'playing' && !still) this.#music.advance(dt, this.#tempo);
    this.#toast.secondsLeft = still ? 0 : this.#toast.secondsLeft - dt;
    return (
      this.#toast.secondsLeft > 0 ||
      this.#isDancing(frame) ||
      this.#isCheering(frame) ||
      this.isLastLook(frame)
    );
  }

  isLastLook({ still, sinceEnd }: Frame): boolean {
    return this.#game.state.result === 'full' && !still && sinceEnd < lastLookSeconds;
  }

  at(frame: Frame): Pick<Scene, 'beat' | 'cheering' | 'toast'> {
    return {
      beat: this.#game.reducedMotion ? undefined : this.#beatAt(frame),
      cheering: this.#isCheering(frame) ? frame.sinceEnd : undefined,
      toast: this.#toast.secondsLeft > 0 ? this.#toast.text : undefined,
    };
  }

  #isDancing({ time }: Frame): boolean {
    return !this.#game.reducedMotion && this.#game.status === 'waiting' && time < danceSeconds;
  }

  #isCheering({ sinceEnd }: Frame): boolean {
    return !this.#game.reducedMotion && this.#game.state.result === 'cleared' && sinceEnd < confettiSeconds;
  }

  #beatAt(frame: Frame): number {
    if (this.#isCheering(frame)) return cheersPerSecond * frame.sinceEnd;
    if (this.#isDancing(frame)) return (frame.time * this.#tempo) / 60;
    return this.#game.status === 'playing' && !frame.still ? this.#music.beat : 0;
  }
}

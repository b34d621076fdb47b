import { speedsBeside, type Speed } from './engine/speed.ts';
import type { ZapState } from './engine/state.ts';

const lossesBeforeOffer = 2;

/** Counts the losses on each jar since it was last cleared, to offer a slower speed. */
export class SlowerOffer {
  /** The speed on offer since the last try ended, if any. */
  speed: Speed | undefined;
  readonly #losses = new Map<string, number>();

  noteEnd({ board, level, speed, result }: Pick<ZapState, 'board' | 'level' | 'speed' | 'result'>): void {
    // Each speed has its own count, so a slower one gets two tries as well.
    const key = `${board} ${speed}`;
    const losses = result === 'full' ? (this.#losses.get(key) ?? 0) + 1 : 0;
    this.#losses.set(key, losses);
    const speeds = speedsBeside(speed, level);
    this.speed = losses >= lossesBeforeOffer ? speeds[speeds.indexOf(speed) - 1] : undefined;
  }

  withdraw(): void {
    this.speed = undefined;
  }
}

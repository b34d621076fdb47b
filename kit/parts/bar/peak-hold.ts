import type { ReactiveController, ReactiveElement } from 'lit';

const holdMilliseconds = 1200;

/** Remembers the highest level for a moment after the level has fallen from it. */
export class PeakHold implements ReactiveController {
  readonly #host: ReactiveElement;
  #peak = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Takes the level now, and gives the peak. */
  follow(level: number): number {
    if (level >= this.#peak || !this.#host.isConnected) this.forget(level);
    else {
      this.#timer ??= setTimeout(() => {
        this.forget();
        this.#host.requestUpdate();
      }, holdMilliseconds);
    }
    return this.#peak;
  }

  forget(level = 0): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#peak = level;
  }

  hostDisconnected(): void {
    if (this.#timer !== undefined) this.#host.requestUpdate();
    this.forget();
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';

/** So many changes with no pause between them are a live signal, not a reading that someone has set. */
const changesToWake = 8;
const pauseMilliseconds = 400;

/** Knows whether the host's value is changing all the time, and renders it again when that stops. */
export class Activity implements ReactiveController {
  readonly #host: ReactiveElement;
  #changes = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get live(): boolean {
    return this.#changes >= changesToWake;
  }

  noteChange(): void {
    if (!this.#host.isConnected) return;
    this.#changes++;
    if (this.#timer === undefined) this.#watch();
  }

  hostDisconnected(): void {
    this.#rest();
  }

  #rest(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.live) this.#host.requestUpdate();
    this.#changes = 0;
  }

  #watch(): void {
    const before = this.#changes;
    this.#timer = setTimeout(
      () => (this.#changes > before ? this.#watch() : this.#rest()),
      pauseMilliseconds,
    );
  }
}

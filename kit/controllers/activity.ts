import type { ReactiveController, ReactiveElement } from 'lit';

/** So many changes with no pause between them are a live signal, not a reading that someone has set. */
const changesToWake = 8;
const pauseMilliseconds = 400;

/** Figures that change more often than this cannot be read. */
const batchMilliseconds = 100;
const batch = new Set<() => void>();

/** Runs a task soon, and once however often it is asked for. All run together, so most frames have none. */
export function batched(task: () => void): void {
  if (batch.size === 0) {
    setTimeout(() => {
      const tasks = [...batch];
      batch.clear();
      for (const each of tasks) each();
    }, batchMilliseconds);
  }
  batch.add(task);
}

/**
 * Knows whether the host's value is changing all the time. While it is, the host has `data-live`, and may cut
 * corners. It is rendered again when that stops.
 */
export class Activity implements ReactiveController {
  readonly #host: ReactiveElement;
  /** Since the last pause. */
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
    if (this.#changes++ === 0) this.#watch();
    if (this.#changes === changesToWake) this.#host.setAttribute('data-live', '');
  }

  /** A pause ends it in the same way. */
  hostDisconnected(): void {
    clearTimeout(this.#timer);
    if (this.live) this.#host.requestUpdate();
    this.#host.removeAttribute('data-live');
    this.#changes = 0;
  }

  #watch(): void {
    const before = this.#changes;
    this.#timer = setTimeout(
      () => (this.#changes > before ? this.#watch() : this.hostDisconnected()),
      pauseMilliseconds,
    );
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/window-of.ts';

/** So many changes with no pause between them are a live signal, not a reading that someone has set. */
const changesToWake = 8;
const pauseMilliseconds = 400;

/** The margin covers the delay, without which Chromium checks each host in every frame. */
const watching = { rootMargin: '100px', delay: 100 };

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
 * Knows when the host may cut corners: while its value is changing all the time, and while it is off the screen.
 * The first makes it live, and gives it `data-live`. A live host is rendered again when it rests, and when it
 * enters or leaves the view.
 */
export class Activity implements ReactiveController {
  /** True until the browser says otherwise, which takes a frame. */
  visible = true;

  readonly #host: ReactiveElement;
  readonly #onViewChange: (() => void) | undefined;
  /** Since the last pause. */
  #changes = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #observer: IntersectionObserver | undefined;

  constructor(host: ReactiveElement, onViewChange?: () => void) {
    this.#host = host;
    this.#onViewChange = onViewChange;
    host.addController(this);
  }

  get live(): boolean {
    return this.#changes >= changesToWake;
  }

  /** Whether drawing can wait. A value that stays is drawn wherever it is, since the page may be printed. */
  get unseen(): boolean {
    return this.live && !this.visible;
  }

  noteChange(): void {
    if (!this.#host.isConnected) return;
    if (this.#changes++ === 0) this.#awaitPause();
    if (this.#changes === changesToWake) this.#host.setAttribute('data-live', '');
  }

  hostConnected(): void {
    const { IntersectionObserver } = windowOf(this.#host);
    // A test's simulated DOM has none.
    if (!IntersectionObserver) return;
    this.#observer = new IntersectionObserver((entries) => {
      // Such a host has no box to watch, and yet its parts show.
      this.visible = entries.at(-1)!.isIntersecting || getComputedStyle(this.#host).display === 'contents';
      if (this.live) this.#host.requestUpdate();
      this.#onViewChange?.();
    }, watching);
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#rest();
  }

  #rest(): void {
    clearTimeout(this.#timer);
    if (this.live) this.#host.requestUpdate();
    this.#host.removeAttribute('data-live');
    this.#changes = 0;
  }

  #awaitPause(): void {
    const before = this.#changes;
    this.#timer = setTimeout(
      () => (this.#changes > before ? this.#awaitPause() : this.#rest()),
      pauseMilliseconds,
    );
  }
}

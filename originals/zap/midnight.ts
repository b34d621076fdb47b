import { millisecondsToMidnight } from './dailies.ts';

/** Wakes an idle game when the UTC date may have changed. */
export class MidnightAlarm {
  readonly #wake: () => void;
  #page: Window | undefined;
  #timer: number | undefined;
  #isWanted = false;

  constructor(wake: () => void) {
    this.#wake = wake;
  }

  connect(page: Window, signal: AbortSignal): void {
    this.#page = page;
    this.set(this.#isWanted);
    // Timers stand still while a phone sleeps.
    const onVisibility = (): unknown => this.#isWanted && this.#ring();
    page.document.addEventListener('visibilitychange', onVisibility);
    signal.addEventListener('abort', () => {
      page.document.removeEventListener('visibilitychange', onVisibility);
      page.clearTimeout(this.#timer);
      this.#page = undefined;
    });
  }

  set(isWanted: boolean): void {
    this.#isWanted = isWanted;
    this.#page?.clearTimeout(this.#timer);
    if (isWanted)
      this.#timer = this.#page?.setTimeout(() => this.#ring(), millisecondsToMidnight(Date.now()));
  }

  #ring(): void {
    this.set(true);
    this.#wake();
  }
}

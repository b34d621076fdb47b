import type { ReactiveController, ReactiveElement } from 'lit';

/** Takes the case to full screen and back. */
export class FullScreen implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onDismissed: () => void;
  #isLeaving = false;

  /** `onDismissed` hears that the browser ended it, as it does on an Escape that the page never sees. */
  constructor(host: ReactiveElement, onDismissed: () => void) {
    this.#host = host;
    this.#onDismissed = onDismissed;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.addEventListener('fullscreenchange', this.#onChange);
  }

  hostDisconnected(): void {
    this.#host.removeEventListener('fullscreenchange', this.#onChange);
  }

  toggle(): void {
    this.#isLeaving = this.#host.matches(':fullscreen');
    const change = this.#isLeaving ? document.exitFullscreen() : this.#host.requestFullscreen?.();
    // A frame that may not go full screen refuses, and the game plays on as it is.
    change?.catch(() => {});
  }

  readonly #onChange = (): void => {
    if (!this.#isLeaving && !this.#host.matches(':fullscreen')) this.#onDismissed();
    this.#isLeaving = false;
  };
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/window-of.ts';

/** Tells a part that is drawn from its children when they change. */
export class ChildWatcher implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #watched: MutationObserverInit;
  readonly #onChange: () => void;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement, watched: MutationObserverInit, onChange: () => void) {
    this.#host = host;
    this.#watched = watched;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new (windowOf(this.#host).MutationObserver)(this.#onChange);
    this.#observer.observe(this.#host, { childList: true, subtree: true, ...this.#watched });
    // They may have changed while it was off the page.
    this.#onChange();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}

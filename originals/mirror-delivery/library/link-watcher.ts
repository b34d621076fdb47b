import type { ReactiveController, ReactiveElement } from 'lit';

/** Reports a level link in the page's own address, once for each. Any other hash is the page's business. */
export class LinkWatcher implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onLink: (hash: string) => void;
  #seen = '';

  constructor(host: ReactiveElement, onLink: (hash: string) => void) {
    this.#host = host;
    this.#onLink = onLink;
    host.addController(this);
  }

  hostConnected(): void {
    window.addEventListener('hashchange', this);
    // After the rest of the options, so that the level goes into the right storage.
    queueMicrotask(() => this.handleEvent());
  }

  hostDisconnected(): void {
    window.removeEventListener('hashchange', this);
  }

  handleEvent(): void {
    const { hash } = location;
    if (hash === this.#seen || !this.#host.isConnected) return;
    this.#seen = hash;
    if (/^#level=\d+\.[\w-]{8}/.test(hash)) this.#onLink(hash);
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';

export const reducedMotion = '(prefers-reduced-motion: reduce)';

/** Follows a media query while the host is in the page. */
export class MediaQuery implements ReactiveController {
  readonly #query: string;
  readonly #onChange: () => void;
  #list: MediaQueryList | undefined;
  #reader: MediaQueryList | undefined;

  constructor(host: ReactiveControllerHost, query: string, onChange = (): void => host.requestUpdate()) {
    this.#query = query;
    this.#onChange = onChange;
    host.addController(this);
  }

  get matches(): boolean {
    // Reading the watched list would swallow its next change event in Chromium.
    return this.#list !== undefined && (this.#reader ??= matchMedia(this.#query)).matches;
  }

  hostConnected(): void {
    this.#list = matchMedia(this.#query);
    this.#list.addEventListener('change', this.#onChange);
  }

  hostDisconnected(): void {
    this.#list?.removeEventListener('change', this.#onChange);
  }
}

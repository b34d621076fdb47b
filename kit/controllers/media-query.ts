import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/window-of.ts';

export const reducedMotion = '(prefers-reduced-motion: reduce)';

/** Follows a media query while the host is in the page. */
export class MediaQuery implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #query: string;
  readonly #onChange: () => void;
  #list: MediaQueryList | undefined;
  #reader: MediaQueryList | undefined;

  constructor(host: ReactiveElement, query: string, onChange = (): void => host.requestUpdate()) {
    this.#host = host;
    this.#query = query;
    this.#onChange = onChange;
    host.addController(this);
  }

  get matches(): boolean {
    // Reading the watched list would swallow its next change event in Chromium.
    return this.#list !== undefined && Boolean((this.#reader ??= this.#match())?.matches);
  }

  hostConnected(): void {
    this.#reader = undefined;
    this.#list = this.#match();
    this.#list?.addEventListener('change', this.#onChange);
  }

  hostDisconnected(): void {
    this.#list?.removeEventListener('change', this.#onChange);
  }

  /** jsdom has no media queries. */
  #match(): MediaQueryList | undefined {
    return windowOf(this.#host).matchMedia?.(this.#query);
  }
}

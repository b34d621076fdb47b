import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/window-of.ts';

/** The margin covers the delay, without which Chromium checks each host in every frame. */
const watching = { rootMargin: '100px', delay: 100 };

/** Knows whether the host is on the screen, so that it need not draw what nobody sees. */
export class InView implements ReactiveController {
  /** True until the browser says otherwise, which takes a frame. */
  visible = false;

  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #observer: IntersectionObserver | undefined;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    this.visible = true;
    const { IntersectionObserver } = windowOf(this.#host);
    // A test's simulated DOM has none.
    if (!IntersectionObserver) return;
    this.#observer = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1)?.isIntersecting ?? true;
      this.#onChange();
    }, watching);
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.visible = false;
    this.#onChange();
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../../../kit/base/window-of.ts';
import { listen } from '../../../kit/controllers/listen.ts';

export interface PresenceListener {
  /** The tab was hidden, the screen left the view or the page, or focus moved elsewhere. */
  left(): void;
  /** The screen can be seen again. */
  appeared(): void;
  focusChanged(focused: boolean): void;
  gamepadConnected(): void;
  storageChanged(key: string | null): void;
}

/** A run pauses when less of the screen than this is in view. */
const playableShare = 0.5;

/** Everything that a game hears from the page around it. */
export class Presence implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #screen: () => Element;
  readonly #listener: PresenceListener;
  #connection: AbortController | undefined;
  #observer: IntersectionObserver | undefined;
  /** How much of the screen is in view, from 0 to 1. */
  #share = 1;

  constructor(host: ReactiveElement, screen: () => Element, listener: PresenceListener) {
    this.#host = host;
    this.#screen = screen;
    this.#listener = listener;
    host.addController(this);
  }

  get visible(): boolean {
    return this.#connection !== undefined && this.#share > 0 && !this.#host.ownerDocument.hidden;
  }

  get isHalfHidden(): boolean {
    return this.#share < playableShare;
  }

  /** Aborts when the element leaves the page. */
  get signal(): AbortSignal | undefined {
    return this.#connection?.signal;
  }

  hostConnected(): void {
    const [host, page, listener] = [this.#host, windowOf(this.#host), this.#listener];
    const { signal } = (this.#connection = new page.AbortController());
    const hear = <Heard extends Event>(
      target: EventTarget,
      type: string,
      act: (event: Heard) => void,
    ): void => signal.addEventListener('abort', listen(target, [type], act));
    hear(page.document, 'visibilitychange', () => this.#report());
    hear(page, 'pagehide', () => listener.left());
    hear<StorageEvent>(page, 'storage', ({ key }) => listener.storageChanged(key));
    hear(page, 'gamepadconnected', () => listener.gamepadConnected());
    // Focus moving within the shadow root never reaches the host, so a dialog counts as inside.
    hear(host, 'focusin', () => listener.focusChanged(true));
    hear(host, 'focusout', () => this.#loseFocus());
    this.#share = 1;
    if (host.hasUpdated) this.hostUpdated();
    listener.appeared();
  }

  hostUpdated(): void {
    const { IntersectionObserver } = windowOf(this.#host);
    // jsdom has none.
    if (this.#observer || !this.#connection || !IntersectionObserver) return;
    this.#observer = new IntersectionObserver(
      (entries) => {
        const last = entries.at(-1);
        this.#share = last?.isIntersecting === false ? 0 : (last?.intersectionRatio ?? 1);
        this.#report();
      },
      { threshold: [0.001, playableShare] },
    );
    this.lookAgain();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#observer?.disconnect();
    this.#connection = this.#observer = undefined;
    this.#loseFocus();
  }

  /** Assumes the screen is in view until a fresh report says otherwise: code may just have scrolled to it. */
  lookAgain(): void {
    this.#share = 1;
    this.#observer?.takeRecords();
    this.#observer?.disconnect();
    this.#observer?.observe(this.#screen());
  }

  #loseFocus(): void {
    this.#listener.focusChanged(false);
    this.#listener.left();
  }

  #report(): void {
    if (!this.visible || this.isHalfHidden) this.#listener.left();
    if (this.visible) this.#listener.appeared();
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';

export interface PresenceListener {
  /** The tab was hidden, the case left the view or the page, or focus moved elsewhere. */
  left(): void;
  /** The case can be seen again. */
  appeared(): void;
  focusChanged(focused: boolean): void;
  gamepadConnected(): void;
  storageChanged(key: string | null): void;
}

/** Everything that a game hears from the page around it. */
export class Presence implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #listener: PresenceListener;
  #observer: IntersectionObserver | undefined;
  #inView = true;

  constructor(host: ReactiveElement, listener: PresenceListener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  get visible(): boolean {
    return this.#observer !== undefined && this.#inView && !document.hidden;
  }

  hostConnected(): void {
    for (const [target, type] of this.#subscriptions()) target.addEventListener(type, this);
    this.#observer = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)?.isIntersecting ?? true;
      this.#reportVisibility();
    });
    this.lookAgain();
    this.#listener.appeared();
  }

  hostDisconnected(): void {
    for (const [target, type] of this.#subscriptions()) target.removeEventListener(type, this);
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#listener.focusChanged(false);
    this.#listener.left();
  }

  /** Assumes the case is in view until a fresh report says otherwise: code may just have scrolled to it. */
  lookAgain(): void {
    this.#inView = true;
    this.#observer?.takeRecords();
    this.#observer?.disconnect();
    this.#observer?.observe(this.#host);
  }

  handleEvent(event: Event): void {
    if (event.type === 'visibilitychange') this.#reportVisibility();
    else if (event.type === 'storage') this.#listener.storageChanged((event as StorageEvent).key);
    else if (event.type === 'gamepadconnected') this.#listener.gamepadConnected();
    else {
      // Focus moving within the shadow root never reaches the host, so a dialog counts as inside.
      this.#listener.focusChanged(event.type === 'focusin');
      if (event.type === 'focusout') this.#listener.left();
    }
  }

  #subscriptions(): [EventTarget, string][] {
    return [
      [document, 'visibilitychange'],
      [window, 'storage'],
      [window, 'gamepadconnected'],
      [this.#host, 'focusin'],
      [this.#host, 'focusout'],
    ];
  }

  #reportVisibility(): void {
    if (this.visible) this.#listener.appeared();
    else this.#listener.left();
  }
}

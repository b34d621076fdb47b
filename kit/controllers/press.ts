import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/window-of.ts';
import { listen } from './listen.ts';

export interface PressOptions {
  onPress(): void;
  /** Once for each `onPress`, however the press ends. */
  onRelease(): void;
  /** While this is true it cannot be pressed, and the host's next update releases it. */
  disabled?(): boolean;
}

/** Holds the host down under a pointer, Space or Enter. */
export class Press implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: PressOptions;
  /** Each takes away a listener that waits for the end of the press. */
  #stops: (() => void)[] = [];

  constructor(host: ReactiveElement, options: PressOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    host.addEventListener('pointerdown', this);
    host.addEventListener('keydown', this);
  }

  get down(): boolean {
    return this.#stops.length > 0;
  }

  handleEvent(event: Event): void {
    const { button, pointerId, pointerType, key, repeat } = event as PointerEvent & KeyboardEvent;
    if (button === 0) this.#press(pointerId, pointerType === 'touch');
    else if (!repeat && (key === ' ' || key === 'Enter')) this.#press(key, false);
  }

  hostUpdate(): void {
    if (this.down && this.#options.disabled?.()) this.hostDisconnected();
  }

  /** Every press ends in the same way. */
  hostDisconnected(): void {
    if (!this.down) return;
    for (const stop of this.#stops) stop();
    this.#stops = [];
    this.#host.requestUpdate();
    this.#options.onRelease();
  }

  /** `holder` is the pointer's id or the keyboard's key. */
  #press(holder: number | string, touched: boolean): void {
    if (this.down || this.#options.disabled?.()) return;
    const host = this.#host;
    const view = windowOf(host);
    const onEnd = ({ type, target, pointerId, key }: PointerEvent & KeyboardEvent): void => {
      // A second finger on another key takes the focus, and must not lift this one.
      const blurred = target === view || (target === host && !touched);
      if (type === 'blur' ? blurred : (pointerId ?? key) === holder) this.hostDisconnected();
    };
    // On the window, and only while it is down: the end may come anywhere, and an idle key costs nothing.
    this.#stops = [
      listen(view, ['pointerup', 'pointercancel', 'keyup', 'blur'], onEnd),
      listen(host, ['blur'], onEnd),
    ];
    host.requestUpdate();
    this.#options.onPress();
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/window-of.ts';
import { listen } from './listen.ts';

/** Follows the computer's keys from down to up, wherever the focus has gone by then. */
export class HeldKeys implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #disabled: () => boolean;
  readonly #releases = new Map<string, () => void>();

  /** While `disabled` is true, the host's next update lets go of every key. */
  constructor(host: ReactiveElement, disabled: () => boolean) {
    this.#host = host;
    this.#disabled = disabled;
    host.addController(this);
  }

  /** Takes the key. Unless it is down already, calls `press`, and later `release` exactly once. */
  hold(down: KeyboardEvent, press: () => void, release: () => void): void {
    down.preventDefault();
    const nameOf = ({ code, key }: KeyboardEvent): string => code || key;
    const name = nameOf(down);
    if (down.repeat || this.#releases.has(name)) return;
    const view = windowOf(this.#host);
    const stopListening = listen(view, ['keyup', 'blur'], (event: KeyboardEvent) => {
      // macOS reports no key as up while Command is down.
      const isOver =
        event.type === 'blur' ? event.target === view : nameOf(event) === name || event.key === 'Meta';
      if (isOver) end();
    });
    const end = (): void => {
      if (!this.#releases.delete(name)) return;
      stopListening();
      release();
    };
    this.#releases.set(name, end);
    press();
  }

  hostUpdate(): void {
    if (this.#disabled()) this.releaseAll();
  }

  hostDisconnected(): void {
    this.releaseAll();
  }

  releaseAll(): void {
    for (const end of this.#releases.values()) end();
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { windowOf } from '../base/window-of.ts';
import { listen } from './listen.ts';

/** `cancelled` is the browser taking the touch for a scroll. `interrupted` is a blur, a removal or being disabled. */
export type DragEnd = 'released' | 'cancelled' | 'interrupted';

/** What follows one pointer. */
export interface Follower {
  /** First with the pointer-down itself, and then with each move. */
  move?(event: PointerEvent): void;
  /** Exactly once. */
  end?(how: DragEnd): void;
}

export interface DragOptions {
  /** Returns what follows this pointer, or nothing to leave it alone. Cause changes from `move`, not from here. */
  start(event: PointerEvent): Follower | undefined;
  /** Follows every finger, where otherwise it follows only the first. */
  multiple?: boolean;
  /** While this is true no drag starts, and the host's next update ends those under way. */
  disabled?(): boolean;
}

/** Follows pointers from down to up, wherever they go. It is its own listener: `@pointerdown=${this.#drag}`. */
export class Drag implements ReactiveController {
  readonly #options: DragOptions;
  readonly #enders = new Map<number, (how: DragEnd) => void>();

  constructor(host: ReactiveControllerHost, options: DragOptions) {
    this.#options = options;
    host.addController(this);
  }

  get active(): boolean {
    return this.#enders.size > 0;
  }

  handleEvent(down: PointerEvent): void {
    const { pointerId } = down;
    // The same pointer cannot go down twice, so its release was missed.
    this.#enders.get(pointerId)?.('interrupted');
    if (down.button !== 0 || this.#options.disabled?.() || (this.active && !this.#options.multiple)) return;
    const surface = down.currentTarget as Element;
    const follower = this.#options.start(down);
    if (!follower) return;

    const view = windowOf(surface);
    const types = ['pointermove', 'pointerup', 'pointercancel', 'blur'];
    const stopListening = listen(view, types, (event: PointerEvent) => {
      if (event.type === 'blur' && event.target === view) end('interrupted');
      if (event.pointerId !== pointerId) return;
      if (event.type === 'pointermove') follower.move?.(event);
      else end(event.type === 'pointerup' ? 'released' : 'cancelled');
    });
    const end = (how: DragEnd): void => {
      if (!this.#enders.delete(pointerId)) return;
      stopListening();
      follower.end?.(how);
    };
    this.#enders.set(pointerId, end);
    // Capture keeps the pointer over a frame. One made by a script cannot be captured.
    if (down.isTrusted && surface.isConnected) surface.setPointerCapture(pointerId);
    follower.move?.(down);
  }

  hostUpdate(): void {
    if (this.active && this.#options.disabled?.()) this.hostDisconnected();
  }

  /** Being disabled ends its drags in the same way. */
  hostDisconnected(): void {
    for (const end of this.#enders.values()) end('interrupted');
  }
}

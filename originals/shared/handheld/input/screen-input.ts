import type { Point } from '../../engine/direction.ts';
import type { GameTypes } from '../definition.ts';
import type { Session } from '../session.ts';
import { followPointer, followSwipes, pointIn } from './pointer.ts';

/** Where a mouse, pen or finger is, in the picture's own units. It is not rounded, and may lie outside. */
export interface ScreenPointer extends Point {
  /** A mouse also moves with no button down. `cancel` ends a press that the browser took away, as it does to scroll. */
  type: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  id: number;
  /** The button that went down or up: 0 for the main one or a finger, and 2 for the right. */
  button: number;
  isTouch: boolean;
  /** In milliseconds. */
  time: number;
}

/** The bit of `buttons` for each `button`. */
const buttonBits = [1, 4, 2];

/** Tells a game what pointers do on its screen. */
export class ScreenInput<Types extends GameTypes> {
  readonly #session: Session<Types>;

  constructor(session: Session<Types>) {
    this.#session = session;
  }

  readonly down = (event: PointerEvent): void => {
    const { run, scene } = this.#session;
    if (run.isLocked) return;
    if (scene?.capturesTouch) run.held = false;
    this.#followGestures(event);
    if (run.held) return;
    this.#report('down', event);
    followPointer(event, { end: (lifted, last) => this.#report(lifted ? 'up' : 'cancel', last) });
  };

  /** A second button pressed while one is down comes as a move. */
  readonly move = (event: PointerEvent): void => {
    const { run } = this.#session;
    if (run.held || run.isLocked) return;
    const bit = event.isTrusted ? buttonBits[event.button] : undefined;
    this.#report(bit === undefined ? 'move' : event.buttons & bit ? 'down' : 'up', event);
  };

  readonly leave = (event: PointerEvent): void => {
    if (!this.#session.run.held) this.#report('leave', event);
  };

  #followGestures(down: PointerEvent): void {
    const session = this.#session;
    const { run, program } = session;
    const { status } = run;
    followSwipes(down, {
      swipe: (direction) => program.onSwipe?.(direction),
      end: () => program.onSwipe?.(undefined),
      tap: () => {
        // The last shot of a run must not start the next.
        if (run.status !== status) return;
        const isFrozen = status === 'playing' && run.held;
        const isUsedUp = !isFrozen && (program.onTap?.(this.#pointOf(down)) || session.capturesTouch);
        if (!isUsedUp) session.controls.tap('start', 'tap');
        session.refresh();
      },
    });
  }

  #pointOf(event: PointerEvent): Point {
    const { display, screenSize } = this.#session;
    const share = pointIn(display.element.parentElement ?? display.element, event);
    return display.pointAt?.(share) ?? { x: share.x * screenSize.width, y: share.y * screenSize.height };
  }

  #report(type: ScreenPointer['type'], event: PointerEvent): void {
    const session = this.#session;
    if (!session.program.onPointer) return;
    const { pointerId: id, button, pointerType, timeStamp: time } = event;
    session.program.onPointer({
      ...this.#pointOf(event),
      type,
      id,
      button,
      isTouch: pointerType === 'touch',
      time,
    });
    if (session.capturesTouch) session.refresh();
  }
}

import { Drag, type Follower } from '../../../../kit/controllers/drag.ts';
import type { Direction, Point } from '../../engine/direction.ts';
import type { GameTypes } from '../definition.ts';
import type { Session } from '../session.ts';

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

/** In pixels of the page, not of the case: it is a distance for a thumb. */
const swipeDistance = 16;

function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Tells a game what pointers do on its screen. */
export class ScreenInput<Types extends GameTypes> {
  readonly #session: Session<Types>;
  readonly #drag: Drag;
  /** The pointers whose press the game has heard of. It hears of their end too, whatever has happened since. */
  readonly #pressing = new Set<number>();

  constructor(session: Session<Types>) {
    this.#session = session;
    this.#drag = new Drag(session.host, { multiple: true, start: (down) => this.#followGesture(down) });
  }

  readonly down = (event: PointerEvent): void => {
    const { run, scene } = this.#session;
    if (run.isLocked) return;
    if (scene?.capturesTouch) run.held = false;
    // A drag follows only the main button.
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#drag.handleEvent(event);
    if (run.held) return;
    this.#pressing.add(event.pointerId);
    this.#report('down', event);
  };

  /** A second button pressed while one is down comes as a move. */
  readonly move = (event: PointerEvent): void => {
    const { run } = this.#session;
    if (run.held || run.isLocked) return;
    const bit = event.isTrusted ? buttonBits[event.button] : undefined;
    this.#report(bit === undefined ? 'move' : event.buttons & bit ? 'down' : 'up', event);
  };

  readonly end = (event: PointerEvent): void => {
    if (this.#pressing.delete(event.pointerId))
      this.#report(event.type === 'pointerup' ? 'up' : 'cancel', event);
  };

  readonly leave = (event: PointerEvent): void => {
    if (!this.#session.run.held) this.#report('leave', event);
  };

  #followGesture(down: PointerEvent): Follower {
    const { run, program } = this.#session;
    const { status } = run;
    let from = down;
    let heading: Direction | undefined;
    return {
      move(event) {
        const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
        if (Math.hypot(x, y) < swipeDistance) return;
        from = event;
        const direction = directionOf(x, y);
        if (direction !== heading) program.onSwipe?.(direction);
        heading = direction;
      },
      end: (how) => {
        // The last shot of a run must not start the next.
        if (how === 'released' && !heading && run.status === status) this.#tap(down);
        program.onSwipe?.(undefined);
      },
    };
  }

  #tap(down: PointerEvent): void {
    const session = this.#session;
    const isFrozen = session.run.status === 'playing' && session.run.held;
    const isUsedUp = !isFrozen && (session.program.onTap?.(this.#pointOf(down)) || session.capturesTouch);
    if (!isUsedUp) session.controls.tap('start', 'tap');
    session.refresh();
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { display, screenSize } = this.#session;
    const { left, top, width, height } = (
      display.element.parentElement ?? display.element
    ).getBoundingClientRect();
    const [x, y] = [(clientX - left) / (width || 1), (clientY - top) / (height || 1)];
    return display.pointAt?.({ x, y }) ?? { x: x * screenSize.width, y: y * screenSize.height };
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

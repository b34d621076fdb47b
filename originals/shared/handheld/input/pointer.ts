import type { Direction, Point } from '../../engine/direction.ts';

/** Where a pointer is over an element, from 0 to 1 across and down, whatever the case's scale. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (clientX - left) / (width || 1), y: (clientY - top) / (height || 1) };
}

export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

export interface PointerFollower {
  move?(event: PointerEvent): void;
  /** Called exactly once. `lifted` is false if the browser took the pointer away, as it does to scroll. */
  end(lifted: boolean, last: PointerEvent): void;
}

/** Follows one pointer from its `pointerdown` until it ends, even outside the element. */
export function followPointer(down: PointerEvent, follower: PointerFollower): void {
  const element = down.currentTarget as HTMLElement;
  const types = ['pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'] as const;
  const listener = (event: PointerEvent): void => {
    // A touch starts out captured by the child it landed on, which then reports losing it.
    if (
      event.pointerId !== down.pointerId ||
      (event.type === 'lostpointercapture' && event.target !== element)
    )
      return;
    if (event.type === 'pointermove') return follower.move?.(event);
    for (const type of types) element.removeEventListener(type, listener);
    follower.end(event.type === 'pointerup', event);
  };
  for (const type of types) element.addEventListener(type, listener);
  try {
    element.setPointerCapture(down.pointerId);
  } catch {
    // A pointer event made by a script has no pointer to capture.
  }
}

export interface SwipeFollower {
  /** Called for each turn of a drag, so one stroke can steer several times. */
  swipe(direction: Direction): void;
  tap(): void;
  end?(): void;
}

/** In pixels of the page, not of the case: it is a distance for a thumb. */
const swipeDistance = 16;

export function followSwipes(down: PointerEvent, follower: SwipeFollower): void {
  if (down.button !== 0) return;
  let from = down;
  let heading: Direction | undefined;
  followPointer(down, {
    move(event) {
      const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
      if (Math.hypot(x, y) < swipeDistance) return;
      from = event;
      const direction = directionOf(x, y);
      if (direction !== heading) follower.swipe(direction);
      heading = direction;
    },
    end(lifted) {
      if (lifted && !heading) follower.tap();
      follower.end?.();
    },
  });
}

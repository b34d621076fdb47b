/** A finger that moves further than this, in pixels, is dragging. */
const slop = 6;
/** The second tap comes within this many pixels and milliseconds of the first. */
const reach = 30;
const patience = 500;

function between(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** Tells a double tap, for which not every browser fires `dblclick`. */
export class TapCounter {
  #current: PointerEvent | undefined;
  #last: PointerEvent | undefined;

  down(event: PointerEvent): void {
    this.#current = event.pointerType === 'mouse' ? undefined : event;
  }

  move(event: PointerEvent): void {
    if (this.#current && between(event, this.#current) > slop) this.#current = undefined;
  }

  /** Says whether this was the second tap. */
  up(): boolean {
    const [tap, last] = [this.#current, this.#last];
    const isSecond = tap && last && tap.timeStamp - last.timeStamp < patience && between(tap, last) < reach;
    this.#last = isSecond ? undefined : tap;
    return Boolean(isSecond);
  }
}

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
  #last: PointerEvent | undefined;

  /** Takes the first and last events of a touch, and says whether it was the second tap. */
  count(down: PointerEvent, end: PointerEvent): boolean {
    const last = this.#last;
    const isTap = down.pointerType !== 'mouse' && between(down, end) <= slop;
    const isSecond =
      isTap && !!last && down.timeStamp - last.timeStamp < patience && between(down, last) < reach;
    this.#last = isTap && !isSecond ? down : undefined;
    return isSecond;
  }
}

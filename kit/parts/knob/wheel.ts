import { tidy } from '../../model/numbers.ts';
import type { RangeModel } from '../../model/range.ts';
import { fineness } from '../../model/travel.ts';

/** A wheel's notch is at least this many pixels; a trackpad's small movements add up to it. */
const pixelsPerNotch = 40;

/** Turns a wheel's movements into values: an arrow key's worth for a notch, and a tenth of that with Shift. */
export class Wheel {
  #pixels = 0;
  /** Fine notches that have not yet added up to a step. */
  #notches = 0;

  turn({ deltaX, deltaY, deltaMode, shiftKey }: WheelEvent, range: RangeModel, value: number): number {
    // Most systems turn the wheel sideways under Shift.
    const delta = deltaY || (shiftKey ? deltaX : 0);
    this.#pixels -= delta * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsPerNotch);
    if (Math.abs(this.#pixels) < pixelsPerNotch) return value;
    const direction = Math.sign(this.#pixels);
    this.#pixels = 0;
    const whole = range.stepped(value, direction);
    if (!shiftKey) return whole;

    this.#notches = Math.sign(this.#notches) === direction ? this.#notches + direction : direction;
    const share = Math.abs(this.#notches) / fineness;
    const change = (whole - value) * share;
    const next = share >= 1 ? whole : range.snap(tidy(value + change));
    // Rounding up to the nearest step would make it only five times finer.
    if (share < 1 && (next === value || next === whole || Math.abs(change) < range.step)) return value;
    this.#notches = 0;
    return next;
  }
}

import { isLit, type Tick } from '../../model/ticks.ts';

/**
 * A tick that changes has the shading near it painted again. The page as a whole may do that so many times at
 * once, and so many a millisecond: enough for a few knobs that code keeps moving, and not for a deskful.
 */
const burst = 100;
const repaintsPerMillisecond = 0.08;
/** A scale that went dark lights again once its knob has been still for this many milliseconds. */
const stillness = 150;

let allowance = burst;
let countedAt = 0;

function mayRepaint(now: number): boolean {
  allowance = Math.min(burst, allowance + (now - countedAt) * repaintsPerMillisecond);
  countedAt = now;
  if (allowance < 1) return false;
  allowance--;
  return true;
}

/** Lights a scale's ticks between its origin and the pointer, touching only those that change. */
export class ScaleLight {
  #ticks: { tick: Tick; element: Element | undefined; lit: boolean }[] = [];
  #origin = 0;
  #position = 0;
  #movedAt = 0;
  #isDark = false;

  /** After each render. `elements` has one for each tick, and with an `origin` of NaN none is lit. */
  attach(elements: ArrayLike<Element>, ticks: readonly Tick[], origin: number, position: number): void {
    this.#ticks = ticks.map((tick, at) => {
      const element = elements[at];
      return { tick, element, lit: Boolean(element?.hasAttribute('data-lit')) };
    });
    this.#origin = origin;
    this.#light((this.#position = position));
  }

  move(position: number, byHand: boolean): void {
    if (position === this.#position) return;
    this.#position = position;
    this.#movedAt = performance.now();
    if (byHand) return this.#light(position);
    if (this.#isDark || this.#ticks.every(({ tick, lit }) => lit === isLit(tick, this.#origin, position)))
      return;
    if (mayRepaint(this.#movedAt)) return this.#light(position);
    this.#isDark = true;
    this.#light(NaN);
    this.#lightWhenStill();
  }

  readonly #lightWhenStill = (): void => {
    this.#isDark = performance.now() - this.#movedAt < stillness;
    if (this.#isDark) setTimeout(this.#lightWhenStill, stillness);
    else this.#light(this.#position);
  };

  #light(position: number): void {
    for (const drawn of this.#ticks) {
      const lit = isLit(drawn.tick, this.#origin, position);
      if (lit !== drawn.lit) drawn.element?.toggleAttribute('data-lit', (drawn.lit = lit));
    }
  }
}

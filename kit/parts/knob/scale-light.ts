import { isLit, type Tick } from '../../model/ticks.ts';

/**
 * A tick that changes has the shading near it painted again. The page as a whole may do that so many times at
 * once, and so many times a frame: enough for a few knobs that code keeps moving, and not for a deskful.
 */
const burst = 24;
const repaintsPerFrame = 1;
const millisecondsPerFrame = 16;
/** After so many milliseconds with no repaint, it has the whole burst again. */
const lull = 1000;
/** A scale that had to wait lights again once its knob has been still for so many frames. */
const stillFrames = 10;

let allowance = burst;
let countedAt = 0;

function mayRepaint(): boolean {
  const elapsed = performance.now() - countedAt;
  countedAt += elapsed;
  // A slow frame earns no more than a quick one, or repainting would pay for itself.
  const earned = elapsed > lull ? burst : Math.min(1, elapsed / millisecondsPerFrame) * repaintsPerFrame;
  allowance = Math.min(burst, allowance + earned);
  if (allowance < 1) return false;
  allowance--;
  return true;
}

/** The scales that wait for their knobs to rest, and for how many more frames. */
const waiting = new Map<ScaleLight, number>();

function countFrame(): void {
  for (const [scale, frames] of waiting) {
    if (frames > 1) waiting.set(scale, frames - 1);
    else if (waiting.delete(scale)) scale.catchUp();
  }
  if (waiting.size > 0) requestAnimationFrame(countFrame);
}

/** Lights a scale's ticks between its origin and the pointer, touching only those that change. */
export class ScaleLight {
  #ticks: { tick: Tick; element: Element | undefined; lit: boolean }[] = [];
  #origin = 0;
  #position = 0;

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
    if (byHand) return this.#light(position);
    if (waiting.has(this)) {
      // One jump, as when a preset loads, only lights late. It goes dark if it keeps moving.
      this.#light(NaN);
    } else {
      if (this.#ticks.every(({ tick, lit }) => lit === isLit(tick, this.#origin, position))) return;
      // jsdom has no frames to wait for.
      if (mayRepaint() || typeof requestAnimationFrame === 'undefined') return this.catchUp();
      if (waiting.size === 0) requestAnimationFrame(countFrame);
    }
    waiting.set(this, stillFrames);
  }

  catchUp(): void {
    this.#light(this.#position);
  }

  #light(position: number): void {
    for (const drawn of this.#ticks) {
      const lit = isLit(drawn.tick, this.#origin, position);
      if (lit !== drawn.lit) drawn.element?.toggleAttribute('data-lit', (drawn.lit = lit));
    }
  }
}

/** A needle with weight: a damped spring, which comes to rest in about a third of a second, as a VU meter's does. */
import { clamp } from '../../model/numbers.ts';

/** In radians a second. */
const frequency = 15;
/** Just under 1, so that it swings a little past its reading. */
const damping = 0.72;
const stepsPerSecond = 960;
/** How far past each end of the scale its pins stand. */
const overrun = 0.025;
const closeEnough = 0.001;

export interface Swing {
  /** From 0 to 1 along the scale. */
  position: number;
  /** In scales a second. */
  speed: number;
}

/** Where it is after `seconds`. It moves in small fixed steps, so it takes the same path at any frame rate. */
export function swing({ position, speed }: Swing, target: number, seconds: number): Swing {
  for (let steps = Math.round(seconds * stepsPerSecond); steps > 0; steps--) {
    speed += (frequency * (frequency * (target - position) - 2 * damping * speed)) / stepsPerSecond;
    const free = position + speed / stepsPerSecond;
    position = clamp(free, -overrun, 1 + overrun);
    if (position !== free) speed = 0;
    if (Math.abs(position - target) + Math.abs(speed / frequency) < closeEnough)
      return { position: target, speed: 0 };
  }
  return { position, speed };
}

/** One frame callback for each window, however many needles are swinging in it. */
const swinging = new WeakMap<Window, Set<Needle>>();

function needlesIn(view: Window): Set<Needle> {
  const known = swinging.get(view);
  if (known) return known;
  const needles = new Set<Needle>();
  let previous: number | undefined;
  const onFrame = (time: number): void => {
    const seconds = previous === undefined ? 1 / 60 : (time - previous) / 1000;
    previous = time;
    for (const needle of needles) needle.advance(seconds);
    if (needles.size > 0) view.requestAnimationFrame(onFrame);
    else swinging.delete(view);
  };
  swinging.set(view, needles);
  view.requestAnimationFrame(onFrame);
  return needles;
}

/** Swings towards its target frame by frame, and asks for no frame once it is there. */
export class Needle {
  readonly #show: (position: number) => void;
  #swing: Swing = { position: 0, speed: 0 };
  #target = 0;
  #company: Set<Needle> | undefined;

  constructor(show: (position: number) => void) {
    this.#show = show;
  }

  get position(): number {
    return this.#swing.position;
  }

  jumpTo(target: number): void {
    this.#company?.delete(this);
    this.#swing = { position: (this.#target = target), speed: 0 };
    this.#show(target);
  }

  swingTo(target: number, view: Window): void {
    if (target === this.#target) return;
    this.#target = target;
    this.#company = needlesIn(view).add(this);
  }

  advance(seconds: number): void {
    const { position, speed } = (this.#swing = swing(this.#swing, this.#target, seconds));
    this.#show(position);
    if (position === this.#target && speed === 0) this.#company?.delete(this);
  }
}

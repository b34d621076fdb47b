import { clamp, type Point } from '../shared/engine/index.ts';
import { laneAt, type RimInput } from './engine/index.ts';
import type { Sight } from './engine/shooter.ts';
import { flightZoom } from './screen/bonus-round.ts';
import { restingCamera, viewOf } from './screen/stage.ts';

/** How hard the claw steers for each unit between it and the pointer. */
const pull = 8;

/** Turns what the hands mean on the picture into what the engine means on the web. */
export class Aim {
  /** In the picture, from -1 to 1. */
  #point: Point | undefined;
  #isLifted = false;

  pointAt(point: Point): void {
    this.#point = point;
    this.#isLifted = false;
  }

  /** The point lasts one more step, so that a tap between two steps still counts. */
  lift(): void {
    this.#isLifted = true;
  }

  drop(): void {
    this.#point = undefined;
  }

  steer({ state, web }: Sight, input: RimInput): RimInput {
    // The keys and the knob take over from a pointer that is lying still.
    if (input.move || input.spin || input.aimY) this.drop();
    const point = this.#point;
    if (this.#isLifted) this.drop();

    if (state.bonus) {
      if (!point) return input;
      const toward = (to: number, from: number): number => clamp((to / flightZoom - from) * pull, -1, 1);
      return { ...input, aimX: toward(point.x, state.bonus.x), aimY: toward(point.y, state.bonus.y) };
    }
    const view = viewOf(web);
    const { zoom, shift } = restingCamera;
    return {
      ...input,
      move: (input.move ?? 0) * view.rightward,
      tap: (input.tap ?? 0) * view.rightward,
      spin: (input.spin ?? 0) * view.rightward,
      target: point
        ? laneAt(view, { x: (point.x - shift.x) / zoom, y: (point.y - shift.y) / zoom })
        : input.target,
    };
  }
}

/** The `spin` for one clockwise detent of the knob: clockwise round a closed web, and otherwise to the right. */
export function clockwiseSpin({ state, web }: Sight): number {
  if (state.bonus || !web.closed) return 1;
  // Twice the rim's area, which is positive if its lanes count clockwise.
  const area = web.points.reduce((sum, from, at, points) => {
    const to = points[(at + 1) % points.length]!;
    return sum + from.x * to.y - to.x * from.y;
  }, 0);
  // The two loops of a figure eight cancel out, and then the bottom of the web decides.
  return Math.abs(area) < 1e-6 ? -1 : Math.sign(area) * viewOf(web).rightward;
}

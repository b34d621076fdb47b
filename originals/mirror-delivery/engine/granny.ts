import type { Point } from '../../shared/engine/index.ts';
import { hitCrow } from './crow.ts';
import { distance, toward } from './geometry.ts';
import { grannyFeet, type Level } from './level.ts';
import { addEffect, type Emit, type MirrorDeliveryState } from './state.ts';
import { stepsPerSecond } from './world.ts';

const backingSpeed = 1;

/** After this long with the Cat about, she has gained half of all the speed she will. */
const halfwaySteps = 60 * stepsPerSecond;

/** Where her sight rests. */
export function gunOf({ granny }: Level): Point {
  return { x: granny.x + grannyFeet.x, y: granny.y + grannyFeet.y / 2 };
}

function aimSpeed({ cat }: MirrorDeliveryState): number {
  return cat ? 1 + (3 * cat.stay) / (cat.stay + halfwaySteps) : 1;
}

export function stepGranny(state: MirrorDeliveryState, emit: Emit): void {
  const { crow, map } = state;
  if (crow.hidden || crow.guard > 0) {
    state.sight = toward(state.sight, gunOf(map), backingSpeed);
    return;
  }
  state.sight = toward(state.sight, crow, aimSpeed(state));
  if (distance(state.sight, crow) > 0) return;
  addEffect(state, 'blast', crow);
  hitCrow(state, 'granny', emit);
}

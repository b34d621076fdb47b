import type { Point } from '../../shared/engine/direction.ts';
import { breaksOnLanding, moveBody, topSpeed } from './body.ts';
import { breakCrate, carriedCrate, crateInReach, cratesLeft } from './crates.ts';
import { addEffect, type Emit, type MirrorDeliveryInput, type MirrorDeliveryState } from './state.ts';
import { settle, standsAt, stepsPerSecond, tiles } from './world.ts';

export const pocketSize = 3;
export const boostSteps = 5 * stepsPerSecond;

const keptCrumbs = 12;
const dustyImpact = 5;

export function chestOf({ x, y }: Point): Point {
  return { x, y: y - 12 };
}

function grab(state: MirrorDeliveryState, emit: Emit): void {
  const { luke, map } = state;
  const carried = carriedCrate(state);
  if (carried && standsAt(map.rows, luke, tiles.zone)) {
    Object.assign(carried, settle(map.rows, luke), { place: 'delivered' });
    addEffect(state, 'sparkle', luke);
    emit({ type: 'deliver', left: cratesLeft(state) });
  } else if (luke.candies < pocketSize && standsAt(map.rows, luke, tiles.dispenser)) {
    luke.candies = pocketSize;
    emit({ type: 'buy' });
  } else if (carried) {
    if (luke.stance !== 'ground') return;
    Object.assign(carried, { x: luke.x, y: luke.y, place: 'ground' });
    emit({ type: 'put-down' });
  } else {
    const crate = crateInReach(state);
    if (!crate) return;
    crate.place = 'carried';
    emit({ type: 'pick-up' });
  }
}

function eatCandy(state: MirrorDeliveryState, emit: Emit): void {
  const { luke, crumbs, map } = state;
  luke.candies--;
  luke.boost = boostSteps;
  if (crumbs.push(settle(map.rows, luke)) > keptCrumbs) crumbs.shift();
  emit({ type: 'candy' });
}

export function stepLuke(state: MirrorDeliveryState, input: MirrorDeliveryInput, emit: Emit): void {
  const { luke } = state;
  if (input.grab) grab(state, emit);
  if (input.candy && luke.candies > 0) eatCandy(state, emit);

  const weight = carriedCrate(state)?.weight ?? 0;
  const wasInAir = luke.stance === 'air';
  luke.from = { x: luke.x, y: luke.y };
  const impact = moveBody(luke, input, state.map.rows, topSpeed(weight, luke.boost > 0));
  if (luke.boost > 0) luke.boost--;
  if (luke.vx !== 0) luke.facing = luke.vx > 0 ? 1 : -1;

  if (!wasInAir && luke.vy < 0) emit({ type: 'jump' });
  if (breaksOnLanding(weight, impact)) breakCrate(state, 'fall', emit);
  else if (impact > dustyImpact) {
    addEffect(state, 'dust', luke);
    emit({ type: 'land' });
  }
}

import type { Point } from '../../shared/engine/index.ts';
import { breaksOnLanding, moveBody, topSpeed } from './body.ts';
import { breakCrate, carriedCrate, crateInReach, cratesLeft } from './crates.ts';
import {
  addEffect,
  type Emit,
  type Luke,
  type MirrorDeliveryInput,
  type MirrorDeliveryState,
} from './state.ts';
import { settle, standsAt, stepsPerSecond, tiles } from './world.ts';

export const pocketSize = 3;
export const boostSteps = 5 * stepsPerSecond;

const keptCrumbs = 12;
const dustyImpact = 5;

/** The Cat throws him through the air, and cannot do it again until he has had time to get away. */
const knock = { speed: 3, lift: 3.6, steps: 13, guardSteps: 90 };

/** Whether he is flying back from the Cat, and cannot steer or grab. */
export function isReeling({ guard }: Luke): boolean {
  return guard > knock.guardSteps - knock.steps;
}

export function knockBack({ luke }: MirrorDeliveryState, from: Point, emit: Emit): void {
  if (luke.guard > 0) return;
  const away = Math.sign(luke.x - from.x) || -luke.facing;
  Object.assign(luke, { vx: away * knock.speed, vy: -knock.lift, stance: 'air', guard: knock.guardSteps });
  emit({ type: 'knock' });
}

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
  const reels = isReeling(luke);
  if (input.grab && !reels) grab(state, emit);
  if (input.candy && luke.candies > 0) eatCandy(state, emit);

  const weight = carriedCrate(state)?.weight ?? 0;
  const wasInAir = luke.stance === 'air';
  luke.from = { x: luke.x, y: luke.y };
  const keys = reels ? { left: luke.vx < 0, right: luke.vx > 0 } : input;
  const impact = moveBody(luke, keys, state.map.rows, reels ? knock.speed : topSpeed(weight, luke.boost > 0));
  if (luke.guard > 0) luke.guard--;
  if (luke.boost > 0) luke.boost--;
  if (luke.vx !== 0) luke.facing = luke.vx > 0 ? 1 : -1;

  if (!wasInAir && luke.vy < 0) emit({ type: 'jump' });
  if (breaksOnLanding(weight, impact)) breakCrate(state, 'fall', emit);
  else if (impact > dustyImpact) {
    addEffect(state, 'dust', luke);
    emit({ type: 'land' });
  }
}

import { clamp, finite, magnitude, type Point } from '../../shared/engine/index.ts';
import { breakCrate, carriedCrate } from './crates.ts';
import { closestApproach, crossesRoof, distance, nearest, toward } from './geometry.ts';
import { chestOf } from './luke.ts';
import {
  addEffect,
  type Crow,
  type Emit,
  type MirrorDeliveryInput,
  type MirrorDeliveryState,
  type StunCause,
} from './state.ts';
import {
  streetY,
  stepsPerSecond,
  tileAt,
  tiles,
  tileSize,
  worldHeight,
  worldWidth,
  type Rows,
} from './world.ts';

export const shotSpeed = 6;
export const nestShots = 3;
const crumbShots = 5;
export const lukeReach = 28;
const crowRadius = 3;
export const stunSteps = 5 * stepsPerSecond;

const guardSteps = stunSteps + stepsPerSecond;
const flightSpeed = 16;
const padSpeed = 9;
const ramReach = 10;
const beakReach = 16;
const nestReach = 4;

/** What a shot must hit: Luke, and the crate over his head. */
const target = { halfWidth: 8, height: 22, heightWithCrate: 34 };

export function isInNest(rows: Rows, { x, y }: Point): boolean {
  const isNest = (dx: number, dy: number): boolean => tileAt(rows, x + dx, y + dy) === tiles.nest;
  return [-nestReach, nestReach].some((dx) => isNest(dx, -nestReach) || isNest(dx, nestReach));
}

/** Stuns the Crow, unless it is still safe from the last hit. */
export function hitCrow(state: MirrorDeliveryState, cause: StunCause, emit: Emit): void {
  const { crow } = state;
  if (crow.guard > 0) return;
  crow.shots = 0;
  crow.stun = stunSteps;
  crow.guard = guardSteps;
  state.stuns++;
  addEffect(state, 'feathers', crow);
  emit({ type: 'stun', cause });
}

function destination(crow: Crow, { pointer, flyX, flyY }: MirrorDeliveryInput): Point | undefined {
  const [x, y] = [clamp(finite(flyX), -1, 1), clamp(finite(flyY), -1, 1)];
  if (x !== 0 || y !== 0) {
    // Speed grows with the square of the tilt, which leaves the middle of the pad for fine aim.
    const tilt = magnitude(x, y);
    const speed = padSpeed * Math.min(tilt, 1 / tilt);
    return { x: crow.x + x * speed, y: crow.y + y * speed };
  }
  return pointer && Number.isFinite(pointer.x) && Number.isFinite(pointer.y) ? pointer : undefined;
}

function fly(crow: Crow, input: MirrorDeliveryInput): void {
  crow.from = { x: crow.x, y: crow.y };
  const goal = destination(crow, input);
  if (!goal) return;
  const inside = { x: clamp(goal.x, 4, worldWidth - 4), y: clamp(goal.y, tileSize + 4, streetY - 4) };
  Object.assign(crow, toward(crow, inside, flightSpeed));
  if (Math.abs(crow.x - crow.from.x) > 1) crow.facing = crow.x > crow.from.x ? 1 : -1;
}

function peck(state: MirrorDeliveryState, emit: Emit): void {
  const { crow, crumbs } = state;
  const crumb = nearest(crumbs, crow);
  if (crumb && distance(crumb, crow) <= beakReach && crow.shots < crumbShots) {
    crumbs.splice(crumbs.indexOf(crumb), 1);
    crow.shots = crumbShots;
    emit({ type: 'peck', food: 'crumbs' });
  } else if (crow.hidden && crow.shots < nestShots) {
    crow.shots++;
    emit({ type: 'peck', food: 'nest' });
  }
}

export function stepCrow(state: MirrorDeliveryState, input: MirrorDeliveryInput, emit: Emit): void {
  const { crow, map } = state;
  if (crow.stun > 0) crow.stun--;
  if (crow.guard > 0) crow.guard--;
  fly(crow, input);
  crow.hidden = isInNest(map.rows, crow);

  // One that has not moved has not flown into anything: a level may start it beside a roof.
  const hasMoved = crow.x !== crow.from.x || crow.y !== crow.from.y;
  if (crossesRoof(map.rows, crow.from, crow, hasMoved ? crowRadius : 0)) hitCrow(state, 'roof', emit);
  if (!crow.hidden) {
    const gap = closestApproach(crow.from, crow, chestOf(state.luke));
    if (gap <= ramReach && crow.stun === 0) breakCrate(state, 'crow', emit);
    if (gap <= lukeReach) hitCrow(state, 'luke', emit);
  }
  if (crow.stun > 0) return;
  if (input.peck) peck(state, emit);
  if (input.shoot && crow.shots > 0) {
    crow.shots--;
    state.shots.push({ x: crow.x, y: crow.y });
    emit({ type: 'shoot' });
  }
}

export function stepShots(state: MirrorDeliveryState, emit: Emit): void {
  if (state.shots.length === 0) return;
  const { luke, map } = state;
  const height = carriedCrate(state) ? target.heightWithCrate : target.height;
  state.shots = state.shots.filter((shot) => {
    shot.y += shotSpeed;
    const onRoof = tileAt(map.rows, shot.x, shot.y) === tiles.roof;
    const onLuke =
      Math.abs(shot.x - luke.x) <= target.halfWidth && shot.y <= luke.y && shot.y >= luke.y - height;
    const onStreet =
      shot.y >= worldHeight - 2 * tileSize &&
      (shot.y >= streetY || tileAt(map.rows, shot.x, shot.y) === tiles.platform);
    if (!onRoof && !onLuke && !onStreet) return true;
    addEffect(state, 'splat', shot);
    emit({ type: 'splat' });
    if (onLuke && !onRoof) breakCrate(state, 'shot', emit);
    return false;
  });
}

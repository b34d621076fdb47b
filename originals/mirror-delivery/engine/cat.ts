import { randomBelow, randomItem, type Point } from '../../shared/engine/index.ts';
import { breakCrate } from './crates.ts';
import { hitCrow } from './crow.ts';
import { between, closestApproach, distance, nearest } from './geometry.ts';
import { chestOf, knockBack } from './luke.ts';
import type { Cat, Emit, MirrorDeliveryState } from './state.ts';
import { findTiles, middleOf, streetY, tileAt, tiles, tileSize, worldWidth, type Rows } from './world.ts';

/** It crouches for this long before a leap, as a warning. */
export const crouchSteps = 30;

const mishapsToCome = 3;
const leapRange = { min: 40, max: 150 };
const restSteps = { min: 70, spread: 70 };
const clawReach = 13;

function perchesOf(rows: Rows): Point[] {
  const perches = findTiles(rows, tiles.platform)
    .filter(({ x, y }) => tileAt(rows, x, y - tileSize) !== tiles.platform)
    .map(({ x, y }) => ({ x, y: y - tileSize / 2 }));
  return perches.length > 1
    ? perches
    : [4, 12, 20, 28, 36].map((column) => ({ x: middleOf(column), y: streetY }));
}

function leapBetween(from: Point, to: Point): Cat['leap'] {
  return { from: { x: from.x, y: from.y }, to, step: 0, steps: 26 + Math.round(distance(from, to) / 6) };
}

/** It draws two perches and takes the one nearer a player, so it prowls after them without homing in. */
function chooseLeap(state: MirrorDeliveryState, cat: Point): Cat['leap'] {
  const others = perchesOf(state.map.rows).filter((perch) => distance(perch, cat) > 0);
  const far = others.filter((perch) => distance(perch, cat) >= leapRange.min);
  const inRange = far.filter((perch) => distance(perch, cat) <= leapRange.max);
  const choices = inRange.length > 2 ? inRange : far.length > 0 ? far : others;
  const prey = state.crow.hidden || randomBelow(state, 2) === 0 ? state.luke : state.crow;
  const drawn = [randomItem(state, choices), randomItem(state, choices)];
  return leapBetween(cat, nearest(drawn, prey) as Point);
}

/** It comes in from the side that is further from Luke. */
function arrive(state: MirrorDeliveryState): Cat {
  const side = state.luke.x < worldWidth / 2 ? worldWidth + tileSize : -tileSize;
  const to = nearest(perchesOf(state.map.rows), { x: side, y: randomBelow(state, streetY) }) as Point;
  const from = { x: side, y: to.y };
  return { ...from, from, facing: side < 0 ? 1 : -1, stay: 0, rest: 0, leap: leapBetween(from, to) };
}

function fly(state: MirrorDeliveryState, cat: Cat): void {
  const { leap } = cat;
  const amount = ++leap.step / leap.steps;
  const arch = 20 + Math.abs(leap.to.y - leap.from.y) / 3;
  const { x, y } = between(leap.from, leap.to, amount);
  cat.x = x;
  cat.y = y - 4 * arch * amount * (1 - amount);
  if (leap.step < leap.steps) return;
  cat.leap = chooseLeap(state, cat);
  cat.rest = restSteps.min + randomBelow(state, restSteps.spread);
}

export function stepCat(state: MirrorDeliveryState, emit: Emit): void {
  if (!state.cat) {
    if (state.breaks + state.stuns < mishapsToCome) return;
    state.cat = arrive(state);
    emit({ type: 'cat' });
  }
  const { cat, crow, luke } = state;
  cat.stay++;
  cat.from = { x: cat.x, y: cat.y };
  if (cat.rest === 0) fly(state, cat);
  else if (--cat.rest === 0) emit({ type: 'leap' });
  if (cat.rest <= crouchSteps) cat.facing = cat.leap.to.x < cat.leap.from.x ? -1 : 1;

  const middle = { x: cat.x, y: cat.y - 6 };
  if (distance(middle, chestOf(luke)) <= clawReach) {
    breakCrate(state, 'cat', emit);
    knockBack(state, cat, emit);
  }
  if (!crow.hidden && closestApproach(crow.from, crow, middle) <= clawReach) hitCrow(state, 'cat', emit);
}

import { clamp, type Point } from '../../shared/engine/index.ts';
import { distance, nearest } from './geometry.ts';
import type { Level } from './level.ts';
import { addEffect, type BreakCause, type Crate, type Emit, type MirrorDeliveryState } from './state.ts';
import { floorUnder, settle, tileSize, worldWidth } from './world.ts';

const grabReach = 15;
const halfCrate = 7;

/** Each crate's place in the pile. Those that would hang past the platform's end are stacked there. */
export function pileOf({ rows, pile, weights }: Level): Point[] {
  const { y, x: firstX } = settle(rows, { x: clamp(pile.x, halfCrate, worldWidth - halfCrate), y: pile.y });
  let x = firstX;
  return weights.map((_, index) => {
    const next = x + tileSize;
    if (index > 0 && next <= worldWidth - halfCrate && floorUnder(rows, next, y)) x = next;
    return { x, y };
  });
}

export function carriedCrate({ crates }: MirrorDeliveryState): Crate | undefined {
  return crates.find(({ place }) => place === 'carried');
}

export function cratesLeft({ crates }: MirrorDeliveryState): number {
  return crates.filter(({ place }) => place !== 'delivered').length;
}

/** The crate that Luke would pick up now. */
export function crateInReach({ crates, luke }: MirrorDeliveryState): Crate | undefined {
  const crate = nearest(
    crates.filter(({ place }) => place === 'ground'),
    luke,
  );
  return crate && distance(crate, luke) <= grabReach ? crate : undefined;
}

/** Breaks the crate that Luke is carrying, if he has one. */
export function breakCrate(state: MirrorDeliveryState, cause: BreakCause, emit: Emit): void {
  const crate = carriedCrate(state);
  if (!crate) return;
  Object.assign(crate, pileOf(state.map)[state.crates.indexOf(crate)], { place: 'ground' });
  state.breaks++;
  addEffect(state, 'shards', state.luke);
  emit({ type: 'break', cause });
}

import { directions, type Point } from '../../../shared/engine/index.ts';
import { beside, includes, tileAt, type Ground } from '../grid.ts';
import { chainDelaySteps, gasDelaySteps, gasRefillSteps } from '../tuning.ts';
import type { Emit, Pocket, Seam, Spread } from '../types.ts';

/** A drowned charge leaves the kit at once, and lies under the water until a blast reaches it. */
export function drown(seam: Seam, cell: Point, emit: Emit): void {
  if (includes(seam.pockets, cell)) return;
  seam.pockets.push({ kind: 'dud', ...cell, fuse: null, chain: null, refill: 0 });
  emit({ type: 'drown', ...cell });
}

/** Gas burns only where it lies, which may be round a corner, and breaks the bricks beside it. */
export function flareOf({ tiles, seam }: Ground, centre: Point): Spread {
  const flare: Spread = {
    arms: { up: 0, right: 0, down: 0, left: 0 },
    broken: [],
    covered: [centre],
    struck: [],
  };
  for (const direction of directions) {
    const cell = beside(centre, direction);
    const isBrick = tileAt(tiles, cell) === 'brick';
    if (!isBrick && !includes(seam?.pockets, cell)) continue;
    flare.arms[direction] = 1;
    flare.covered.push(cell);
    if (isBrick) flare.broken.push(cell);
  }
  return flare;
}

export function isPrimed({ fuse, refill }: Pocket): boolean {
  return fuse === null && refill === 0;
}

/** Steps from when fire reaches a pocket until it goes off. */
export function delayOf({ kind }: Pocket): number {
  return kind === 'gas' ? gasDelaySteps : chainDelaySteps;
}

/** A dud is gone once it has fired. Gas seeps back. */
export function spend(seam: Seam, pocket: Pocket): void {
  if (pocket.kind === 'dud') seam.pockets = seam.pockets.filter((each) => each !== pocket);
  else Object.assign(pocket, { fuse: null, chain: null, refill: gasRefillSteps });
}

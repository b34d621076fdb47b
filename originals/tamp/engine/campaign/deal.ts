import type { Point, Seeded } from '../../../shared/engine/index.ts';
import { dealLevel, dealOnto, type Deal } from '../deal.ts';
import { cells, indexOf } from '../grid.ts';
import { cartPace, fullKit, kitSlots, rosterOf, startingKit } from '../tuning.ts';
import {
  kitFinds,
  wandererKinds,
  type Kit,
  type KitFind,
  type Seam,
  type SeamName,
  type WandererKind,
} from '../types.ts';
import { floorPlanOf, seamOf } from './seams.ts';

/** Beetles, rats and firedamp on levels 4 to 15. The sump has few rats, since nobody can fight in its water. */
const crowds: readonly (readonly number[])[] = [
  [3, 3, 1],
  [3, 3, 2],
  [2, 5, 3],
  [5, 1, 1],
  [5, 1, 2],
  [4, 2, 2],
  [4, 3, 2],
  [5, 3, 2],
  [4, 4, 2],
  [5, 4, 3],
  [5, 4, 4],
  [5, 5, 5],
];

/** A seam's wanderers walk as fast as they would this many levels further down without the campaign. */
const headStarts = { haulage: 4, sump: 3, gas: 2, deep: 8 } as const;

const firstSeamLevel = 4;
const brickCount = 30;

function crowdOf(level: number): WandererKind[] {
  const counts = crowds[level - firstSeamLevel];
  if (!counts) return rosterOf(level - firstSeamLevel);
  return wandererKinds.flatMap((kind, index) => Array<WandererKind>(counts[index] ?? 0).fill(kind));
}

function mostNeeded(kit: Kit): KitFind {
  const share = (find: KitFind): number => {
    const slot = kitSlots[find];
    return (kit[slot] - startingKit[slot]) / (fullKit[slot] - startingKit[slot]);
  };
  return kitFinds.reduce((least, find) => (share(find) < share(least) ? find : least));
}

function furnish(name: SeamName, marked: (marks: string) => Point[]): Seam {
  return {
    name,
    rails: marked('=c'),
    carts: marked('c').map((cell) => ({
      ...cell,
      heading: 'right',
      remaining: 0,
      pace: cartPace,
      chain: null,
      kills: 0,
    })),
    water: marked('~'),
    pockets: marked('g').map((cell) => ({ kind: 'gas', ...cell, fuse: null, chain: null, refill: 0 })),
    braziers: marked('o').map((cell) => ({ ...cell, lit: false })),
  };
}

/** Below the first seam a level hides one piece of kit, so that the kit is still growing near the end. */
export function dealCampaignLevel(source: Seeded, level: number, kit: Kit): Deal & { seam: Seam } {
  const name = seamOf(level);
  if (name === 'coal') return { ...dealLevel(source, level), seam: furnish(name, () => []) };
  const plan = floorPlanOf(name, level);
  const isMarked = (cell: Point, marks: string): boolean => marks.includes(plan[indexOf(cell)] as string);
  const deal = dealOnto(source, level + headStarts[name], {
    isPillar: (cell) => isMarked(cell, '#o'),
    takesBrick: (cell) => isMarked(cell, '.='),
    isPlain: (cell) => isMarked(cell, '.'),
    roster: crowdOf(level),
    brickCount,
    finds: () => [mostNeeded(kit), 'nugget', 'nugget', 'nugget'],
  });
  const marked = (marks: string): Point[] =>
    cells.filter((cell) => isMarked(cell, marks)).map((cell) => ({ ...cell }));
  return { ...deal, seam: furnish(name, marked) };
}

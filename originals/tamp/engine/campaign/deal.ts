import type { Point } from '../../../shared/engine/direction.ts';
import type { Seeded } from '../../../shared/engine/random.ts';
import { dealLevel, dealOnto, type Deal } from '../deal.ts';
import { cells, indexOf } from '../grid.ts';
import { cartPace, fullKit, kitSlots, rosterOf, startingKit } from '../tuning.ts';
import { kitFinds, type Kit, type KitFind, type Seam, type SeamName } from '../types.ts';
import { floorPlanOf, lastLevel, seamOf } from './seams.ts';

/** Wanderers on levels 4 to 15. The sump has fewer, since nobody can fight in its water. */
const crowds = [6, 7, 8, 7, 7, 8, 10, 11, 12, 12, 12, 13];
const firstSeamLevel = 4;
const brickCount = 30;

function crowdOf(level: number): number {
  return crowds[level - firstSeamLevel] ?? 13 + Math.floor((level - lastLevel) / 2);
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
  const deal = dealOnto(source, level, {
    isPillar: (cell) => isMarked(cell, '#o'),
    takesBrick: (cell) => isMarked(cell, '.='),
    isPlain: (cell) => isMarked(cell, '.'),
    roster: rosterOf(crowdOf(level)),
    brickCount,
    finds: () => [mostNeeded(kit), 'nugget', 'nugget', 'nugget'],
  });
  const marked = (marks: string): Point[] =>
    cells.filter((cell) => isMarked(cell, marks)).map((cell) => ({ ...cell }));
  return { ...deal, seam: furnish(name, marked) };
}

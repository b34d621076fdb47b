import type { Ink, Sprite } from '../../shared/game.ts';
import type { SeamName, TampState } from '../engine/types.ts';
import { crystals, lode, ore } from './art/deep.ts';
import { basalt, brimstone, fissures } from './art/gas.ts';
import { crate, lining, pier } from './art/haulage.ts';
import { bricks, coalFace, pillars } from './art/mine.ts';
import { dripstone, sandbags, stalagmites } from './art/sump.ts';

interface Scenery {
  pillars: readonly Sprite[];
  /** What breaks is warm in colour in every seam, and what does not is cold. */
  bricks: readonly Sprite[];
  wall: Sprite;
  /** Washed over the floor. */
  floor?: Ink;
  hasProps?: boolean;
  /** The colour of the lamps on the far wall, if it has any. */
  lamps?: Ink;
}

export const sceneries: Readonly<Record<SeamName, Scenery>> = {
  coal: { pillars, bricks, wall: coalFace, hasProps: true, lamps: 'yellow' },
  haulage: { pillars: [pier], bricks: [crate], wall: lining, floor: 'clay', lamps: 'cream' },
  sump: { pillars: [stalagmites], bricks: [sandbags], wall: dripstone, floor: 'pine', lamps: 'cyan' },
  gas: { pillars: [basalt], bricks: [brimstone], wall: fissures, floor: 'maroon', lamps: 'lime' },
  deep: { pillars: [crystals], bricks: [ore], wall: lode, floor: 'slate' },
};

export function sceneryOf({ seam }: TampState): Scenery {
  return sceneries[seam?.name ?? 'coal'];
}

import { clamp } from '../../shared/engine/index.ts';
import type { PixelScreen } from '../../shared/game.ts';
import { tileAt } from '../engine/grid.ts';
import { fuseSteps, stepsPerSecond } from '../engine/tuning.ts';
import type { Charge, TampState } from '../engine/types.ts';
import {
  charge as sticks,
  finds,
  fusePath,
  glint,
  hatchRim,
  lid,
  plate,
  shaft,
  sparks,
} from './art/things.ts';
import { cornerOf, pick } from './places.ts';
import { sceneryOf } from './scenery.ts';

/** The lid waits for the dust of its brick to clear. */
const lidWaitSteps = 44;
const lidSteps = 26;
const bandLitSteps = stepsPerSecond / 2;

export function paintFinds(screen: PixelScreen, state: TampState): void {
  for (const find of state.finds) {
    if (tileAt(state.tiles, find) === 'brick') continue;
    const { x, y } = cornerOf(find);
    screen.sprite(plate, x, y);
    screen.sprite(finds[find.kind], x + 3, y + 3);
  }
}

export function paintHatch(screen: PixelScreen, state: TampState, calm: boolean): void {
  const { hatch, tiles, clock, phase } = state;
  const { x, y } = cornerOf(hatch);
  if (tileAt(tiles, hatch) === 'brick') {
    if (!hatch.open) return;
    // Light from the open shaft leaks through the mortar, so nobody has to search every brick.
    const bright = calm || clock % 60 >= 20;
    screen.light(x + 8, y + 8, 22, 'yellow', bright ? 1.6 : 0.9);
    screen.sprite(pick(sceneryOf(state).bricks, 0), x, y, { swap: { umber: bright ? 'cream' : 'yellow' } });
    if (bright) screen.sprite(glint, x + 11, y - 2);
    return;
  }
  const opened = hatch.open
    ? calm || phase === 'cleared' || phase === 'ending'
      ? 1
      : clamp((hatch.age - lidWaitSteps) / lidSteps, 0, 1)
    : 0;
  screen.light(x + 8, y + 8, 28, 'yellow', 1.6 * opened);
  screen.sprite(shaft, x + 2, y + 2);
  screen.sprite(
    hatchRim,
    x,
    y,
    opened === 1 ? { swap: { silver: 'cream', steel: 'yellow', slate: 'orange' } } : {},
  );
  if (opened < 1) screen.sprite(slidLid(Math.round(opened * opened * lid.width)), x + 2, y + 2);
}

/** The lid moved sideways under the rim, which hides whatever leaves its circle. */
function slidLid(shift: number): typeof lid {
  const slots = lid.slots.map((slot, at) =>
    slot && at % lid.width >= shift ? (lid.slots[at - shift] ?? 0) : 0,
  );
  return { ...lid, slots };
}

export function paintCharge(screen: PixelScreen, charge: Charge, calm: boolean): void {
  const { x, y } = cornerOf(charge);
  const lit = charge.fuse <= bandLitSteps;
  screen.light(x + 8, y + 8, lit ? 20 : 14, 'orange', lit ? 1.6 : 0.8);
  screen.sprite(
    sticks,
    x + 1,
    y + 5,
    lit ? { swap: { silver: 'white', steel: 'white', slate: 'yellow' } } : {},
  );
  const fuse = fusePath.slice(0, Math.ceil((charge.fuse / fuseSteps) * fusePath.length));
  for (const [across, down] of fuse)
    screen.rect(x + across, y + down, 1, 1, screen.print ? 'black' : 'cream');
  const [across, down] = fuse.at(-1) ?? fusePath[0];
  screen.sprite(pick(sparks, calm ? 0 : charge.fuse >> 2), x + across - 2, y + down - 2);
}

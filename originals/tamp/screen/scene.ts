import type { Point } from '../../shared/engine/direction.ts';
import type { Surface } from '../../shared/screen/surface.ts';
import { isDark } from '../engine/campaign/darkness.ts';
import type { TampState } from '../engine/types.ts';
import { paintDarkness, poolsOf } from './darkness.ts';
import { paintAftermath, paintBlasts, paintPoints } from './effects.ts';
import { paintLamplight, paintPlayer, paintWanderers } from './figures.ts';
import { paintBlocks, paintFloor } from './mine.ts';
import { beatOf, paintBrazierFlames, paintCarts, paintSeamAir } from './seam.ts';
import { paintCharge, paintFinds, paintHatch } from './things.ts';

/** One pixel down, then one across, three steps each. */
const jolts: readonly Point[] = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function joltOf({ blasts, phase, phaseAge }: TampState): Point {
  const age = Math.min(phase === 'lost' ? phaseAge : Infinity, ...blasts.map((blast) => blast.age));
  return { ...(jolts[Math.floor(age / 3)] ?? { x: 0, y: 0 }) };
}

/** All that stands still, kept as one picture until a brick falls or, in the dark, a light moves. */
function paintMine(surface: Surface, state: TampState): void {
  const key = `${state.level} ${state.seam?.name} ${state.tiles.join()}`;
  const paintLit = (target: Surface): void =>
    target.layer('mine', key, (mine) => {
      paintFloor(mine, state);
      paintBlocks(mine, state);
    });
  if (!isDark(state)) return paintLit(surface);
  const pools = poolsOf(state);
  surface.layer('dark', key + JSON.stringify(pools), (dark) => {
    paintLit(dark);
    paintDarkness(dark, pools);
  });
}

/** The mine and everyone in it, `fraction` of a step on from `state`. `calm` is reduced motion. */
export function paintScene(surface: Surface, state: TampState, fraction: number, calm: boolean): void {
  const ahead = state.phase === 'playing' ? fraction : 0;
  if (!calm) surface.origin = joltOf(state);
  const beat = beatOf(state.clock, calm);
  paintMine(surface, state);
  if (state.seam) paintSeamAir(surface, state.seam, beat);
  paintLamplight(surface, state, ahead);
  paintHatch(surface, state, calm);
  paintFinds(surface, state);
  for (const charge of state.charges) paintCharge(surface, charge, calm);
  if (state.seam) paintBrazierFlames(surface, state.seam, beat);
  if (state.seam) paintCarts(surface, state.seam, ahead, calm);
  paintBlasts(surface, state.blasts, calm);
  if (!calm) paintAftermath(surface, state);
  paintWanderers(surface, state, ahead);
  paintPlayer(surface, state, ahead, calm);
  paintPoints(surface, state, calm);
  surface.origin = { x: 0, y: 0 };
}

import type { Point } from '../../shared/engine/index.ts';
import type { PixelScreen } from '../../shared/game.ts';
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
function paintMine(screen: PixelScreen, state: TampState): void {
  const key = `${state.level} ${state.seam?.name} ${state.tiles.join()}`;
  const paintLit = (target: PixelScreen): void =>
    target.layer('mine', key, (mine) => {
      paintFloor(mine, state);
      paintBlocks(mine, state);
    });
  if (!isDark(state)) return paintLit(screen);
  const pools = poolsOf(state);
  screen.layer('dark', key + JSON.stringify(pools), (dark) => {
    paintLit(dark);
    paintDarkness(dark, pools);
  });
}

/** The mine and everyone in it, `fraction` of a step on from `state`. `calm` is reduced motion. */
export function paintScene(screen: PixelScreen, state: TampState, fraction: number, calm: boolean): void {
  const ahead = state.phase === 'playing' ? fraction : 0;
  if (!calm) screen.origin = joltOf(state);
  const beat = beatOf(state.clock, calm);
  paintMine(screen, state);
  if (state.seam) paintSeamAir(screen, state.seam, beat);
  paintLamplight(screen, state, ahead);
  paintHatch(screen, state, calm);
  screen.actors(() => {
    paintFinds(screen, state);
    for (const charge of state.charges) paintCharge(screen, charge, calm);
    if (state.seam) paintBrazierFlames(screen, state.seam, beat);
    if (state.seam) paintCarts(screen, state.seam, ahead, calm);
    paintBlasts(screen, state.blasts, calm);
    if (!calm) paintAftermath(screen, state);
    paintWanderers(screen, state, ahead);
    paintPlayer(screen, state, ahead, calm);
    paintPoints(screen, state, calm);
  });
  screen.origin = { x: 0, y: 0 };
}

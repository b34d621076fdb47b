import type { Point } from '../../shared/engine/direction.ts';
import type { Surface } from '../../shared/screen/surface.ts';
import type { TampState } from '../engine/types.ts';
import { paintAftermath, paintBlasts, paintPoints } from './effects.ts';
import { paintLamplight, paintPlayer, paintWanderers } from './figures.ts';
import { paintBlocks, paintFloor } from './mine.ts';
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

/** The mine and everyone in it, `fraction` of a step on from `state`. `calm` is reduced motion. */
export function paintScene(surface: Surface, state: TampState, fraction: number, calm: boolean): void {
  const ahead = state.phase === 'playing' ? fraction : 0;
  if (!calm) surface.origin = joltOf(state);
  surface.layer('mine', `${state.level} ${state.tiles.join()}`, (mine) => {
    paintFloor(mine, state);
    paintBlocks(mine, state);
  });
  paintLamplight(surface, state, ahead);
  paintHatch(surface, state, calm);
  paintFinds(surface, state);
  for (const charge of state.charges) paintCharge(surface, charge, calm);
  paintBlasts(surface, state.blasts, calm);
  if (!calm) paintAftermath(surface, state);
  paintWanderers(surface, state, ahead);
  paintPlayer(surface, state, ahead, calm);
  paintPoints(surface, state, calm);
  surface.origin = { x: 0, y: 0 };
}

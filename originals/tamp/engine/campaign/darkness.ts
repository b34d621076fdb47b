import { magnitude, offsets, type Point } from '../../../shared/engine/index.ts';
import { positionOf } from '../grid.ts';
import type { TampState, Wanderer } from '../types.ts';

/** How far each light carries, in cells. */
const lightReach = { lamp: 3, brazier: 3, blast: 5, fuse: 1.5 } as const;

export function isDark({ seam }: TampState): boolean {
  return seam?.name === 'deep';
}

export function lightsOf({ player, blasts, charges, seam }: TampState): (Point & { reach: number })[] {
  const light =
    (reach: number) =>
    ({ x, y }: Point) => ({ x, y, reach });
  return [
    light(lightReach.lamp)(positionOf(player)),
    ...blasts.map(light(lightReach.blast)),
    ...charges.map(light(lightReach.fuse)),
    ...(seam?.braziers ?? []).filter(({ lit }) => lit).map(light(lightReach.brazier)),
  ];
}

function isLit(state: TampState, { x, y }: Point): boolean {
  return (
    !isDark(state) || lightsOf(state).some((light) => magnitude(light.x - x, light.y - y) <= light.reach)
  );
}

/** In the dark, eyes catch the lamp while their owner is coming toward it. */
export function sightOf(state: TampState, wanderer: Wanderer): 'whole' | 'eyes' | 'none' {
  if (isLit(state, positionOf(wanderer))) return 'whole';
  const ahead = offsets[wanderer.heading];
  const toward = (state.player.x - wanderer.x) * ahead.x + (state.player.y - wanderer.y) * ahead.y;
  return toward > 0 ? 'eyes' : 'none';
}

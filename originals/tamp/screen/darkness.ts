import { magnitude } from '../../shared/engine/index.ts';
import type { PixelScreen } from '../../shared/game.ts';
import { lightsOf } from '../engine/campaign/darkness.ts';
import { cellPixels } from '../engine/grid.ts';
import type { TampState } from '../engine/types.ts';
import { cornerOf, screenHeight, screenWidth } from './places.ts';

/** Light is worked out for squares of this many pixels, and moves a square at a time. */
const grain = 4;

/** How much each ring round a light is darkened. In the last, walls still show faintly. */
const shades = [0, 0.25, 0.45, 0.65, 0.84];
const ringPixels = 7;

export interface Pool {
  x: number;
  y: number;
  radius: number;
}

export function poolsOf(state: TampState): Pool[] {
  const snapped = (pixel: number): number => Math.round((pixel + cellPixels / 2) / grain) * grain;
  return lightsOf(state).map((light) => {
    const { x, y } = cornerOf(light);
    return { x: snapped(x), y: snapped(y), radius: (light.reach + 0.5) * cellPixels };
  });
}

function shadeAt(pools: Pool[], x: number, y: number): number {
  let depth = 0;
  for (const pool of pools) depth = Math.max(depth, pool.radius - magnitude(x - pool.x, y - pool.y));
  return shades[Math.max(shades.length - 1 - Math.ceil(depth / ringPixels), 0)] as number;
}

/** Puts out the light on a finished picture of the mine, everywhere but in `pools`. */
export function paintDarkness(screen: PixelScreen, pools: Pool[]): void {
  for (const { x, y, radius } of pools) screen.light(x, y, radius, 'cream', 0.5);
  for (let y = 0; y < screenHeight; y += grain) {
    const near = pools.filter((pool) => Math.abs(pool.y - y - grain / 2) < pool.radius);
    for (let x = 0; x < screenWidth; x += grain) {
      const shade = shadeAt(near, x + grain / 2, y + grain / 2);
      if (shade > 0) screen.rect(x, y, grain, grain, screen.print ? 'coal' : 'black', shade);
    }
  }
}

import type { Point } from '../../base/measure.ts';

export const directions = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof directions)[number];

/** As a share of the way from the middle to a key's centre. */
const deadZone = 0.24;

/** What a thumb holds at a point where the right key is at (1, 0) and the up key at (0, 1). */
export function directionsAt({ x, y }: Point, diagonals: boolean): Direction[] {
  if (Math.hypot(x, y) < deadZone) return [];
  const [across, along] = [Math.abs(x), Math.abs(y)];
  const horizontal = x > 0 ? 'right' : 'left';
  const vertical = y > 0 ? 'up' : 'down';
  if (diagonals && Math.min(across, along) > 0.55 * Math.max(across, along)) return [horizontal, vertical];
  return [across > along ? horizontal : vertical];
}

import { clamp } from './numbers.ts';
import type { RangeModel } from './range.ts';

export interface TravelOptions {
  /** The position at which it is taken hold of. */
  from: number;
  /** Whether movement past an end must be undone before it comes back, as when a cap follows the pointer. */
  overshoots?: boolean;
}

/** How much finer a movement is with Shift. */
export const fineness = 10;

/** The origin catches it within this much of the travel, on either side. */
const catchWidth = 0.02;

/**
 * One movement by hand, which catches on the value `origin`.
 * The result takes each further distance along the travel, and gives the value there.
 */
export function startTravel(
  range: RangeModel,
  { from, overshoots }: TravelOptions,
  origin?: number | null,
): (distance: number, fine: boolean) => number {
  const catchAt = origin == null ? NaN : range.positionOf(origin);
  const isNear = (position: number): boolean => Math.abs(position - catchAt) <= catchWidth;
  let position = from;
  // What rests just beside the origin was put there on purpose, so it catches only once it has been away.
  let catches = !isNear(from) || from === catchAt;

  return (distance, fine) => {
    if (fine && catches && isNear(position)) position = catchAt;
    position += fine ? distance / fineness : distance;
    if (!range.endless && (fine || !overshoots)) position = clamp(position, 0, 1);
    catches = !isNear(position) || (catches && !fine);
    return catches && isNear(position) ? origin! : range.valueAt(position);
  };
}

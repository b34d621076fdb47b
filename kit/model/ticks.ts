/** The ticks of a printed scale. No DOM. */
import type { Mark } from './marks.ts';

export interface Tick {
  position: number;
  /** Printed beside it. */
  text: string;
  /** A major tick is longer. */
  major: boolean;
}

export function evenTicks(count: number): Tick[] {
  return Array.from({ length: count }, (_, at) => ({ position: at / (count - 1), text: '', major: false }));
}

/** A major tick at each mark, and minor ticks that divide the gaps into parts about `spacing` long. */
export function ticksAround(marks: readonly Mark[], spacing: number): Tick[] {
  const stops: Tick[] = marks.map(({ position, text }) => ({ position, text, major: true }));
  if (stops[0]?.position !== 0) stops.unshift({ position: 0, text: '', major: false });
  if (stops.at(-1)?.position !== 1) stops.push({ position: 1, text: '', major: false });
  return stops.flatMap((stop, at) => {
    const gap = (stops[at + 1]?.position ?? 1) - stop.position;
    const parts = Math.max(1, Math.round(gap / spacing));
    return Array.from({ length: parts }, (_, part) =>
      part === 0 ? stop : { position: stop.position + (gap * part) / parts, text: '', major: false },
    );
  });
}

/** Whether a tick lies between the origin and the pointer. One that the pointer all but touches counts. */
export function isLit({ position }: Tick, origin: number, pointer: number): boolean {
  const width = 0.0075;
  return position >= Math.min(origin, pointer) - width && position <= Math.max(origin, pointer) + width;
}

import { isLit, type Tick } from '../model/ticks.ts';

/** Lights the ticks of a rendered scale, touching only those that change. `elements` has one for each tick. */
export function scaleLight(
  elements: Iterable<Element>,
  ticks: readonly Tick[],
  origin: number,
): (position: number) => void {
  const drawn = [...elements];
  const shown: boolean[] = [];
  return (position) => {
    ticks.forEach((tick, at) => {
      const lit = isLit(tick, origin, position);
      if (lit !== shown[at]) drawn[at]?.toggleAttribute('data-lit', (shown[at] = lit));
    });
  };
}

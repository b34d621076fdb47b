/** The marks printed on a scale. No DOM. */
import type { Fault } from './fault.ts';
import { toNumber } from './numbers.ts';
import type { RangeModel } from './range.ts';

export interface Mark {
  value: number;
  /** Empty for a tick with no figure. */
  text: string;
  /** From 0 to 1 along the travel. */
  position: number;
}

const mostMarks = 100;

/** A number as it is printed, with a true minus sign. */
export function figureOf(value: number | string): string {
  return String(value).replace(/^-/, '−');
}

/** Reads `6:+6, 0, -12, -70:−∞` into marks in order of position. One that is no value in the range is left out. */
export function parseMarks(list: string, range: RangeModel): { marks: Mark[]; faults: Fault[] } {
  const entries = list.split(',').filter((entry) => entry.trim());
  const kept = new Map<number, Mark>();
  const used = entries.slice(0, mostMarks).filter((entry) => {
    const [figure = '', ...words] = entry.split(':');
    const value = toNumber(figure.replace('−', '-'));
    if (!(value >= range.min && value <= range.max)) return false;
    const text = words.length > 0 ? words.join(':').trim() : figureOf(figure.trim());
    return kept.set(value, { value, text, position: range.positionOf(value) });
  });
  return {
    marks: [...kept.values()].sort((one, other) => one.value - other.value),
    faults: used.length < entries.length ? [['marks', list, used.join().trim()]] : [],
  };
}

/**
 * The marks whose texts can all be printed. The ends come first, then `favourite` (an origin, say),
 * and then always the mark furthest from those already kept, so that what is left is evenly spread.
 */
export function thinMarks<Item extends Mark>(
  marks: readonly Item[],
  collide: (one: Item, other: Item) => boolean,
  favourite?: number | null,
): Set<Item> {
  const kept = new Set<Item>();
  let waiting = marks.filter(({ text }) => text);
  const ends = [waiting[0], waiting.at(-1)];
  const urgency = (mark: Item): number => {
    if (ends.includes(mark)) return 3;
    if (mark.value === favourite) return 2;
    return Math.min(1, ...Array.from(kept, ({ position }) => Math.abs(position - mark.position)));
  };
  while (waiting.length > 0) {
    const next = waiting.reduce((best, mark) => (urgency(mark) > urgency(best) ? mark : best));
    kept.add(next);
    waiting = waiting.filter((mark) => mark !== next && !collide(mark, next));
  }
  return kept;
}

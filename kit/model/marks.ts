/** What is printed on a scale. No DOM. */
import type { Fault } from './fault.ts';
import { tidy, toNumber } from './numbers.ts';
import type { RangeModel } from './range.ts';

export interface Tick {
  /** From 0 to 1 along the travel. */
  position: number;
  /** Only a mark has these, and its tick is longer. */
  value?: number;
  text?: string;
}

/** Its text is empty for a tick with no figure. */
export type Mark = Required<Tick>;

const mostMarks = 100;

/** A number as it is printed, with a true minus sign. */
export function figureOf(value: number | string): string {
  return String(value).replace(/^-/, '−');
}

export function markAt(range: RangeModel, value: number, text = figureOf(tidy(value))): Mark {
  return { value, text, position: range.positionOf(value) };
}

/** Reads `6:+6, 0, -12, -70:−∞` into marks in order of position. One that is no value in the range is left out. */
export function parseMarks(list: string, range: RangeModel): { marks: Mark[]; faults: Fault[] } {
  const entries = list.split(',').filter((entry) => entry.trim());
  const kept = new Map<number, Mark>();
  const used = entries.slice(0, mostMarks).filter((entry) => {
    const [figure = '', text = figureOf(figure.trim())] = entry.split(/:(.*)/s);
    const value = toNumber(figure.replace('−', '-'));
    return value >= range.min && value <= range.max && kept.set(value, markAt(range, value, text.trim()));
  });
  return {
    marks: [...kept.values()].toSorted((one, other) => one.value - other.value),
    faults: used.length < entries.length ? [['marks', list, used.join().trim()]] : [],
  };
}

/** The marks, and ticks that divide the rest of the travel into parts about `spacing` long. */
export function ticksAround(marks: readonly Mark[], spacing: number): Tick[] {
  const stops = [...new Set([0, ...marks.map(({ position }) => position), 1])];
  return stops.flatMap((from, at) => {
    const gap = (stops[at + 1] ?? 1) - from;
    const parts = Math.round(gap / spacing) || 1;
    return Array.from({ length: parts }, (_, part) => {
      const position = from + (gap * part) / parts;
      return marks.find((mark) => mark.position === position) ?? { position };
    });
  });
}

/**
 * The texts that can all be printed. The ends come first, then the `favourite` (an origin, say), and then the rest
 * as on a ruler, every eighth before every fourth, so that what is left is evenly spread.
 */
export function thin<Item>(
  texts: readonly Item[],
  collide: (one: Item, other: Item) => boolean,
  favourite?: Item,
): Item[] {
  const largestHalving = (text: Item): number => texts.indexOf(text) & -texts.indexOf(text);
  const rest = texts.toSorted((one, other) => largestHalving(other) - largestHalving(one));
  const kept: Item[] = [];
  for (const text of new Set([texts[0], texts.at(-1), favourite, ...rest])) {
    if (text && !kept.some((other) => collide(text, other))) kept.push(text);
  }
  return kept;
}

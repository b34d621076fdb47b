import { glyphs, overflow, type SegmentCount } from './glyphs.ts';

/** One figure of a display, with the mark that follows it. */
export interface Cell {
  /** A bit for each segment, in the order of `segmentNames`. */
  segments: number;
  mark: '' | '.' | ',' | ':' | '!';
}

export const maxLength = 32;

/** Signs that share another's shape, and what upper case makes of `µ`. */
const standIns: Readonly<Record<string, string>> = {
  '−': '-',
  '–': '-',
  '’': "'",
  '×': '*',
  '(': '<',
  ')': '>',
  º: '°',
  Μ: 'µ',
};

/** Each cell's character, and the mark after it. */
function split(text: string): [character: string, mark: string][] {
  return Array.from(text.matchAll(/([^.,:!])([.,:]?)|(.)/g), ([, character = ' ', mark = '', loneMark]) => [
    character,
    loneMark ?? mark,
  ]);
}

/** The text in the characters that the segments can show, or undefined if it has others. Accents are left off. */
export function showable(value: string | number, count: SegmentCount = 7): string | undefined {
  const capitals = String(value).toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
  const text = capitals.replace(/./g, (character) => standIns[character] ?? character);
  const isTiny = /^-?[\d.]+E-\d+$/.test(text);
  if (isTiny)
    return Number(text)
      .toFixed(20)
      .replace(/\.?0+$/, '');
  const marks = count === 7 ? '.,:' : '.,:!';
  const known = Array.from(text).every(
    (character) => glyphs[count].has(character) || marks.includes(character),
  );
  if (!known || /^(NaN|-?Infinity)$/.test(String(value))) return undefined;
  return count === 7 ? text.replace(/^\+/, '') : text;
}

/** A number loses decimal places, rounded, before it overflows. `1,000` may be a thousand, so it loses none. */
function shorten(text: string, length: number): string {
  const [, plus = '', figures = '', point = '', unit = ''] =
    /^(\+?)(-?\d*([.,])\d+)(°[CF]?)?$/.exec(text) ?? [];
  if (!point || /^-?[1-9]\d{0,2},\d{3}$/.test(figures)) return text;
  let shortened = text;
  for (let places = length; places >= 0 && split(shortened).length > length; places--) {
    const rounded = Number(figures.replace(',', '.')).toFixed(places);
    shortened = plus + rounded.replace(/^-(?=[0.]+$)/, '').replace('.', point) + unit;
  }
  return shortened;
}

/**
 * Sets text in `length` cells, or in as many as it needs if that is 0.
 * It stands to the right, unless it is words in fourteen segments.
 */
export function layOut(text: string, length: number, pad: boolean, count: SegmentCount = 7): Cell[] {
  const cellOf = (character: string, mark = ''): Cell => ({
    segments: glyphs[count].get(character) ?? 0,
    mark: mark as Cell['mark'],
  });
  const fitted = shorten(text, length || maxLength);
  const cells = split(fitted).map((pair) => cellOf(...pair));
  const total = length || Math.min(Math.max(cells.length, 1), maxLength);
  if (cells.length > total || /^-?[\d.]+E\+/.test(fitted)) {
    return Array.from({ length: total }, () => cellOf(overflow));
  }
  const zeros = pad && /^[-+]?\d/.test(fitted);
  const filler = Array.from({ length: total - cells.length }, () => cellOf(zeros ? '0' : ' '));
  const isWords = count === 14 && /^[A-Z]/.test(fitted);
  cells.splice(isWords ? cells.length : zeros && /^[-+]/.test(fitted) ? 1 : 0, 0, ...filler);
  return cells;
}

/** One figure of a display, with the mark that follows it. */
export interface Cell {
  /** Bits 0 to 6 are segments a to g: clockwise from the top, then the middle. */
  segments: number;
  mark: '' | '.' | ':';
}

export const maxLength = 32;

const characters = '0123456789abcdefhlnopru- +';
const patterns = [
  0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f, 0x77, 0x7c, 0x39, 0x5e, 0x79, 0x71, 0x76, 0x38,
  0x54, 0x5c, 0x73, 0x50, 0x3e, 0x40, 0, 0,
];
const threeBars = 0x49;

function cellOf(character: string, mark = ''): Cell {
  return { segments: patterns[characters.indexOf(character)] ?? 0, mark: mark as Cell['mark'] };
}

function split(text: string): Cell[] {
  return Array.from(text.matchAll(/([^.:])([.:]?)|([.:])/g), ([, character = ' ', mark, loneMark]) =>
    cellOf(character, mark ?? loneMark),
  );
}

/** The text in the characters that seven segments can show, or undefined if it has others. */
export function showable(value: string | number): string | undefined {
  const text = String(value).toLowerCase().replace('−', '-');
  const isTiny = /^-?[\d.]+e-\d+$/.test(text);
  if (isTiny)
    return Number(text)
      .toFixed(20)
      .replace(/\.?0+$/, '');
  const known = Array.from(text).every((character) => `${characters}.:`.includes(character));
  return known && text !== 'nan' ? text.replace(/^\+/, '') : undefined;
}

/** A number loses decimal places, rounded, before it overflows. */
function shorten(text: string, length: number): string {
  if (!/^-?\d*\.\d+$/.test(text)) return text;
  let shortened = text;
  for (let places = length; places >= 0 && split(shortened).length > length; places--) {
    shortened = Number(text)
      .toFixed(places)
      .replace(/^-(?=[0.]+$)/, '');
  }
  return shortened;
}

/** Sets text right-aligned in `length` cells, or in as many as it needs if that is 0. */
export function layOut(text: string, length: number, pad: boolean): Cell[] {
  const fitted = shorten(text, length || maxLength);
  const cells = split(fitted);
  const count = length || Math.min(Math.max(cells.length, 1), maxLength);
  if (cells.length > count || /^-?[\d.]+e\+/.test(fitted)) {
    return Array.from({ length: count }, () => ({ segments: threeBars, mark: '' }));
  }
  const zeros = pad && /^-?\d/.test(fitted);
  const filler = Array.from({ length: count - cells.length }, () => cellOf(zeros ? '0' : ' '));
  cells.splice(zeros && fitted.startsWith('-') ? 1 : 0, 0, ...filler);
  return cells;
}

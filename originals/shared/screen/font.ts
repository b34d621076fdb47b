import { accents, boldGlyphs, regularGlyphs, smallGlyphs } from './glyphs.ts';
import type { Sprite } from './sprite.ts';

/** `small` has figures only, and falls back on `regular`. `tall` is as wide as `regular`, and 9 high. */
export type Font = 'regular' | 'bold' | 'small' | 'tall';

/** Rows kept above the capitals of a line of text, for accents and taller scripts. */
export const headroom = 4;

export const capHeight = 7;

/** The distance from one line to the next that keeps any script clear of its neighbours. */
export const lineHeight = 12;

const height = headroom + capHeight + 3;
const lookalikes: Readonly<Record<string, string>> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '\uFFFD': '?',
};

const cachedLines = 200;
const cache = new Map<string, Sprite>();

function glyphOf(character: string, font: Font): string[] | undefined {
  const rows = (font === 'small' ? smallGlyphs : regularGlyphs)[character]?.split(' ');
  if (font !== 'bold') return rows;
  return boldGlyphs[character]?.split(' ') ?? rows?.map((row) => `${row}.`.replaceAll('#.', '##'));
}

function setInPixels(text: string, font: Font): Sprite | undefined {
  const marks: { left: number; top: number; rows: string[] }[] = [];
  let [width, lastWidth] = [-1, 0];
  for (const character of text.toUpperCase().normalize('NFKD')) {
    const accent = font === 'small' ? undefined : accents[character];
    const rows = accent?.[1].split(' ') ?? glyphOf(lookalikes[character] ?? character, font);
    if (!rows) return undefined;
    const glyphWidth = rows[0]?.length ?? 0;
    if (accent) {
      marks.push({ left: width - ((lastWidth + glyphWidth) >> 1), top: accent[0], rows });
    } else {
      marks.push({ left: width + 1, top: 0, rows });
      width += 1 + glyphWidth;
      lastWidth = glyphWidth;
    }
  }
  width = Math.max(width, 0);
  const slots = new Uint8Array(width * height);
  for (const { left, top, rows } of marks) {
    rows.forEach((row, y) => {
      const start = (headroom + top + y) * width;
      for (let x = Math.max(-left, 0); x < row.length && left + x < width; x++) {
        if (row[x] === '#') slots[start + left + x] = 1;
      }
    });
  }
  return { width, height, slots };
}

/** Other scripts come from the system's fonts, a whole line at once so that their letters join. */
function setInSystemFont(text: string): Sprite {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return { width: 0, height, slots: new Uint8Array() };
  const capitals = text.toUpperCase();
  const font = '11px system-ui, sans-serif';
  context.font = font;
  const width = Math.min(Math.ceil(context.measureText(capitals).width), 4096) || 1;
  Object.assign(context.canvas, { width, height });
  context.font = font;
  context.fillText(capitals, 0, headroom + capHeight);
  const { data } = context.getImageData(0, 0, width, height);
  const slots = new Uint8Array(width * height).map((_, at) => ((data[at * 4 + 3] ?? 0) > 90 ? 1 : 0));
  return { width, height, slots };
}

/** The second row of the capitals and the last but one are nearly all stems, so they can be doubled. */
function heightened({ width, slots }: Sprite): Sprite {
  const doubled = [headroom + 1, headroom + capHeight - 2];
  const rows = Array.from({ length: height }, (_, row) =>
    doubled.includes(row) ? [row, row] : [row],
  ).flat();
  const taller = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => taller.set(slots.subarray(row * width, (row + 1) * width), y * width));
  return { width, height: rows.length, slots: taller };
}

/** One line of text as a stencil, to be drawn with a tint. */
export function lettering(text: string, font: Font = 'regular'): Sprite {
  const key = `${font} ${text}`;
  let line = cache.get(key);
  if (!line) {
    const plain = text.replace(/\s/g, ' ');
    line = setInPixels(plain, font) ?? setInPixels(plain, 'regular') ?? setInSystemFont(plain);
    if (font === 'tall') line = heightened(line);
    if (cache.size >= cachedLines) cache.clear();
    cache.set(key, line);
  }
  return line;
}

export function textWidth(text: string, font?: Font): number {
  return lettering(text, font).width;
}

/** Breaks text into lines no wider than `width`: between words where it can, within one where it must. */
export function wrapText(text: string, width: number, font?: Font): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let line = '';
    for (const word of paragraph.trim().split(/ +/)) {
      const pieces = textWidth(word, font) > width ? (word.match(/\P{M}\p{M}*/gu) ?? []) : [word];
      pieces.forEach((piece, index) => {
        const longer = line + (line && index === 0 ? ' ' : '') + piece;
        const fits = !line || textWidth(longer, font) <= width;
        if (!fits) lines.push(line);
        line = fits ? longer : piece;
      });
    }
    lines.push(line);
  }
  return lines;
}

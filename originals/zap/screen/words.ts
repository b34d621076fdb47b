/** Words are drawn at twice the font's size, to be read on a phone. Only those that would not fit are drawn small. */
import { textWidth, wrapText, type Font, type Ink, type PixelScreen } from '../../shared/game.ts';

export interface Words {
  lines: string[];
  font: Font;
  scale: number;
  width: number;
  height: number;
}

function pitchAt(scale: number): number {
  return 7 * scale + 5;
}

/** Whether text goes into `maxLines` large lines with no word broken. */
export function fitsLarge(text: string, width: number, maxLines: number, font: Font = 'regular'): boolean {
  const isWhole = text.split(/\s/).every((word) => 2 * textWidth(word, font) <= width);
  return isWhole && wrapText(text, width / 2, font).length <= maxLines;
}

/** Wraps as narrowly as it can without another line, so that no word is left on a line by itself. */
function wrapEvenly(text: string, width: number, font: Font): string[] {
  const { length } = wrapText(text, width, font);
  const longestWord = Math.max(...text.split(/\s/).map((word) => textWidth(word, font)));
  let narrow = width;
  while (narrow - 8 >= longestWord && wrapText(text, narrow - 8, font).length === length) narrow -= 8;
  return wrapText(text, narrow, font);
}

export function setWords(text: string, width: number, maxLines: number, font: Font = 'regular'): Words {
  const scale = wrapText(text, width / 2, font).length <= maxLines ? 2 : 1;
  const lines = text ? wrapEvenly(text, width / scale, font) : [];
  const widest = Math.max(0, ...lines.map((line) => textWidth(line, font)));
  return { lines, font, scale, width: widest * scale, height: lines.length * pitchAt(scale) };
}

export function paintWords(
  screen: PixelScreen,
  { lines, font, scale }: Words,
  middle: number,
  top: number,
  color: Ink,
): void {
  lines.forEach((line, index) =>
    screen.text(line, middle, top + index * pitchAt(scale), { font, scale, color, align: 'center' }),
  );
}

/** The colour of ordinary words on a plate. */
export function plainInk({ print }: PixelScreen): Ink {
  return print ? 'black' : 'white';
}

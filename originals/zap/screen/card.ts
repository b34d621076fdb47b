import type { PixelScreen } from '../../shared/game.ts';
import { roundRect } from './backdrop.ts';
import { emblems, type Emblem } from './emblems.ts';
import type { Layout } from './layout.ts';
import { fitsLarge, paintWords, plainInk, setWords } from './words.ts';

/** A notice over the jar. Its emblem says enough to a child who cannot read the rest. */
export interface Card {
  emblem?: Emblem;
  title: string;
  text?: string;
}

/** A rounded plate with a lit edge, for words to stand on. */
export function paintPlate(screen: PixelScreen, x: number, y: number, width: number, height: number): void {
  roundRect(screen, [x - 1, y - 1, width + 2, height + 2], 7, 'glass');
  roundRect(screen, [x, y, width, height], 6, 'lit');
  roundRect(screen, [x + 1, y + 1, width - 2, height - 2], 5, 'dusk');
}

/** Lies in the jar if its words are short, and across the whole picture if not. */
export function paintCard(screen: PixelScreen, layout: Layout, card: Card, hop: number): void {
  const { left, right, top, columns } = layout;
  const inJar = right - left - 2;
  const isShort = fitsLarge(card.title, inJar - 6, 2, 'bold') && fitsLarge(card.text ?? '', inJar - 6, 3);
  const [middle, width] = isShort ? [(left + right) / 2, inJar] : [columns / 2, columns - 12];
  const emblem = card.emblem && emblems[card.emblem];
  const title = setWords(card.title, width - 6, 2, 'bold');
  const text = setWords(card.text ?? '', width - 6, 9);
  const emblemHeight = emblem ? emblem.height + 4 : 0;
  const y = top + 14;

  paintPlate(screen, middle - width / 2, y, width, 13 + emblemHeight + title.height + text.height);
  if (emblem) screen.sprite(emblem, middle - emblem.width / 2, y + 7 - hop);
  paintWords(screen, title, middle, y + 8 + emblemHeight, 'lit');
  paintWords(screen, text, middle, y + 10 + emblemHeight + title.height, plainInk(screen));
}

/** A word along the top edge, for a setting that has just changed. */
export function paintToast(screen: PixelScreen, text: string): void {
  const columns = screen.width;
  const words = setWords(text, columns - 24, 2, 'bold');
  const x = (columns - words.width - 16) >> 1;
  roundRect(screen, [x - 1, 2, words.width + 18, words.height + 8], 6, 'glass');
  roundRect(screen, [x, 3, words.width + 16, words.height + 6], 5, 'lit');
  paintWords(screen, words, columns / 2, 8, 'glass');
}

import { capHeight, lineHeight, textWidth, wrapText, type PixelScreen } from '../../shared/game.ts';
import { screenHeight, screenWidth } from './places.ts';

export interface Banner {
  words: string;
  /** Smaller words underneath. */
  note?: string;
  /** How much of the words has been spelt out, from 0 to 1. */
  shown: number;
  /** Near the foot of the screen, to leave the middle in view. */
  low?: boolean;
}

/** The rows of the mine that a banner in the middle hides. */
export const coveredRows: readonly number[] = [3, 4, 5, 6];

const padding = { across: 9, down: 6 };
const footGap = 14;
const stripe = 4;

function paintStripes(screen: PixelScreen, left: number, top: number, width: number): void {
  for (let y = 0; y < stripe - 1; y++) {
    for (let x = -y; x < width; x += 8) {
      const from = Math.max(x, 0);
      screen.rect(left + from, top + y, Math.min(x + 4, width) - from, 1, 'yellow');
    }
  }
}

/** Words on a warning board. A translation too long for one large line is set smaller, on several. */
export function paintBanner(screen: PixelScreen, { words, note, shown, low }: Banner): void {
  const room = screenWidth - 4 * padding.across;
  const scale = textWidth(words, 'bold') * 2 <= room ? 2 : 1;
  const lines = wrapText(words, room / scale, 'bold');
  const notes = note ? wrapText(note, room) : [];
  const widths = [
    ...lines.map((line) => textWidth(line, 'bold') * scale),
    ...notes.map((line) => textWidth(line)),
  ];
  const width = Math.max(...widths) + 2 * padding.across;
  const wordsHeight = ((lines.length - 1) * lineHeight + capHeight) * scale;
  const height = wordsHeight + notes.length * lineHeight + 2 * (padding.down + stripe);
  const left = (screenWidth - width) >> 1;
  const top = low ? screenHeight - footGap - height : (screenHeight - height) >> 1;

  if (!screen.print) screen.rect(left, top + height, width, 4, 'black', 0.5);
  screen.rect(left - 1, top - 1, width + 2, height + 2, 'black');
  screen.rect(left, top + stripe, width, height - 2 * stripe, 'night');
  paintStripes(screen, left, top, width);
  paintStripes(screen, left, top + height - stripe + 1, width);
  lines.forEach((line, index) => {
    const x = (screenWidth - textWidth(line, 'bold') * scale) >> 1;
    const y = top + stripe + padding.down + index * lineHeight * scale;
    const letters = Array.from(line);
    const spelt = letters.slice(0, Math.ceil(letters.length * shown)).join('');
    if (!screen.print) screen.text(spelt, x, y + scale, { font: 'bold', scale, color: 'clay' });
    screen.text(spelt, x, y, { font: 'bold', scale, color: screen.print ? 'black' : 'cream' });
  });
  notes.forEach((line, index) => {
    const y = top + stripe + padding.down + wordsHeight + (index + 1) * lineHeight - capHeight;
    screen.text(line, screenWidth / 2, y, { align: 'center', color: screen.print ? 'black' : 'silver' });
  });
}

import { capHeight, lineHeight, textWidth, wrapText } from '../../shared/screen/font.ts';
import type { Surface } from '../../shared/screen/surface.ts';
import { screenHeight, screenWidth } from './layout.ts';

export interface Banner {
  words: string;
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

function paintStripes(surface: Surface, left: number, top: number, width: number): void {
  for (let y = 0; y < stripe - 1; y++) {
    for (let x = -y; x < width; x += 8) {
      const from = Math.max(x, 0);
      surface.rect(left + from, top + y, Math.min(x + 4, width) - from, 1, 'yellow');
    }
  }
}

/** Words on a warning board. A translation too long for one large line is set smaller, on several. */
export function paintBanner(surface: Surface, { words, shown, low }: Banner): void {
  const room = screenWidth - 4 * padding.across;
  const scale = textWidth(words, 'bold') * 2 <= room ? 2 : 1;
  const lines = wrapText(words, room / scale, 'bold');
  const width = Math.max(...lines.map((line) => textWidth(line, 'bold'))) * scale + 2 * padding.across;
  const height = ((lines.length - 1) * lineHeight + capHeight) * scale + 2 * (padding.down + stripe);
  const left = (screenWidth - width) >> 1;
  const top = low ? screenHeight - footGap - height : (screenHeight - height) >> 1;

  if (!surface.print) surface.rect(left, top + height, width, 4, 'black', 0.5);
  surface.rect(left - 1, top - 1, width + 2, height + 2, 'black');
  surface.rect(left, top + stripe, width, height - 2 * stripe, 'night');
  paintStripes(surface, left, top, width);
  paintStripes(surface, left, top + height - stripe + 1, width);
  lines.forEach((line, index) => {
    const x = (screenWidth - textWidth(line, 'bold') * scale) >> 1;
    const y = top + stripe + padding.down + index * lineHeight * scale;
    const letters = Array.from(line);
    const spelt = letters.slice(0, Math.ceil(letters.length * shown)).join('');
    if (!surface.print) surface.text(spelt, x, y + scale, { font: 'bold', scale, color: 'clay' });
    surface.text(spelt, x, y, { font: 'bold', scale, color: surface.print ? 'black' : 'cream' });
  });
}

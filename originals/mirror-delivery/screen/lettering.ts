import { textWidth, type Font, type Surface } from '../../shared/screen/index.ts';
import { streetY, tileSize, worldWidth } from '../engine/world.ts';

/** The text, cut short if it is wider than `width`. */
export function fitted(text: string, width: number, font?: Font): string {
  if (textWidth(text, font) <= width) return text;
  const characters = Array.from(text);
  const kept = Math.floor((characters.length * (width - 24)) / textWidth(text, font));
  return `${characters.slice(0, kept).join('')}...`;
}

/** A plate for words, with clipped corners. */
export function paintPlate(surface: Surface, x: number, y: number, width: number, height: number): void {
  surface.rect(x + 2, y + height, width - 2, 2, 'black', 0.3);
  surface.rect(x + 1, y, width - 2, height, 'lit');
  surface.rect(x, y + 1, width, height - 2, 'lit');
  surface.rect(x + 1, y + 1, width - 2, height - 2, 'glass');
}

/** One line in the unused row: a notice if there is one, and otherwise the keys. */
export function paintFootnote(surface: Surface, keys: string, notice: string): void {
  surface.rect(0, streetY, worldWidth, tileSize, notice ? 'lit' : 'glass');
  surface.text(fitted(notice || keys, worldWidth - 24), worldWidth / 2, streetY + 4, {
    align: 'center',
    color: notice ? 'glass' : 'lit',
  });
}

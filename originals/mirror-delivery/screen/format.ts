import type { Font, Size } from '../../shared/game.ts';
import { tileSize, worldHeight, worldWidth } from '../engine/world.ts';

/** The shape of the picture, and of the words on it. Bars and lines are measured before `scale`. */
export interface Format extends Size {
  /** How much words are enlarged. */
  scale: number;
  font: Font;
  lineHeight: number;
  /** The status bar's height. */
  top: number;
  /** The height of the caption under the street. Nobody is ever behind it. */
  bottom: number;
}

const phoneWords = { font: 'tall', lineHeight: 11, top: 14, bottom: 46 } as const;

export const formats = {
  desktop: {
    width: worldWidth,
    height: worldHeight,
    scale: 1,
    font: 'regular',
    lineHeight: 12,
    top: tileSize,
    bottom: tileSize,
  },
  /** The whole street at about half size, so its words are doubled. */
  phone: { width: worldWidth, height: 488, scale: 2, ...phoneWords },
  /** Half of the street, at twice the size that the whole would have. */
  closeUp: { width: 320, height: 290, scale: 1, ...phoneWords },
} as const satisfies Record<string, Format>;

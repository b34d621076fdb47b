import type { PixelScreen } from '../../shared/game.ts';
import { colours, germ, joinedDown, joinedLeft, joinedRight, joinedUp } from '../engine/jar.ts';
import { looks } from './looks.ts';
import { mascotSize, mascotSprite } from './mascot.ts';
import { ghostSprite, pieceSprite, sparkSprite, tile } from './sheet.ts';

const moods = ['smiling', 'beaming', 'surprised'] as const;
const pitch = tile + 2;
const mascotPitch = mascotSize + 2;
const band = 2 * pitch + mascotPitch + 8;

export const spriteSheetSize = { columns: 9 * mascotPitch + 6, rows: looks.length * band + 2 };

/** Every piece of every look, for the manual. */
export function paintSpriteSheet(screen: PixelScreen): void {
  screen.clear('dusk');
  screen.actors(() => paintLooks(screen));
}

function paintLooks(screen: PixelScreen): void {
  looks.forEach((look, index) => {
    const top = 4 + index * band;
    colours.forEach((colour, column) => {
      const left = 4 + column * 3 * pitch;
      const other = (colour % 3) + 1;
      moods.forEach((mood, at) => {
        screen.sprite(pieceSprite(look, germ | colour, mood), left + at * pitch, top);
        const x = 4 + (3 * column + at) * mascotPitch;
        screen.sprite(mascotSprite(look, colour, mood), x, top + 2 * pitch + 2);
      });
      screen.sprite(pieceSprite(look, colour | joinedRight), left, top + pitch);
      screen.sprite(pieceSprite(look, other | joinedLeft), left + tile, top + pitch);
      screen.sprite(pieceSprite(look, colour), left + 2 * pitch, top + pitch);
      const x = 4 + (9 + column) * pitch;
      const draw = column === 2 ? ghostSprite : pieceSprite;
      screen.sprite(draw(look, colour | joinedDown), x, top + 1);
      screen.sprite(draw(look, other | joinedUp), x, top + 1 + tile);
      screen.sprite(sparkSprite(look, colour), 10 + 12 * pitch, top + 4 + column * 10);
    });
  });
}

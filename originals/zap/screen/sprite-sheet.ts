import type { Surface } from '../../shared/screen/index.ts';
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
export function paintSpriteSheet(surface: Surface): void {
  surface.clear('dusk');
  surface.actors(() => paintLooks(surface));
}

function paintLooks(surface: Surface): void {
  looks.forEach((look, index) => {
    const top = 4 + index * band;
    colours.forEach((colour, column) => {
      const left = 4 + column * 3 * pitch;
      const other = (colour % 3) + 1;
      moods.forEach((mood, at) => {
        surface.sprite(pieceSprite(look, germ | colour, mood), left + at * pitch, top);
        const x = 4 + (3 * column + at) * mascotPitch;
        surface.sprite(mascotSprite(look, colour, mood), x, top + 2 * pitch + 2);
      });
      surface.sprite(pieceSprite(look, colour | joinedRight), left, top + pitch);
      surface.sprite(pieceSprite(look, other | joinedLeft), left + tile, top + pitch);
      surface.sprite(pieceSprite(look, colour), left + 2 * pitch, top + pitch);
      const x = 4 + (9 + column) * pitch;
      const draw = column === 2 ? ghostSprite : pieceSprite;
      surface.sprite(draw(look, colour | joinedDown), x, top + 1);
      surface.sprite(draw(look, other | joinedUp), x, top + 1 + tile);
      surface.sprite(sparkSprite(look, colour), 10 + 12 * pitch, top + 4 + column * 10);
    });
  });
}

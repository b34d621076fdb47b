import { sprite, type Surface } from '../../shared/screen/index.ts';
import { firstHalf, secondHalf } from '../engine/capsule.ts';
import { colourBits, colours, germ } from '../engine/jar.ts';
import type { ZapState } from '../engine/state.ts';
import { roundRect } from './backdrop.ts';
import { prop } from './look.ts';
import { artOf } from './looks.ts';
import { hopAt, moodAt, type Stage } from './pieces.ts';
import { kept, pieceSprite, tile } from './sheet.ts';

const tick = sprite('......e .....ee e...ee. ee.ee.. .eee... ..e....', { e: 'lime' });

/** The strip beside the jar: the next capsule, and one big germ of each colour with how many are left. */
export function paintAside(surface: Surface, state: ZapState, { look, layout, beat }: Stage): void {
  const { aside, top, rows } = layout;
  const hop = hopAt(beat);
  const holder = kept(`${look} holder`, () => prop(artOf[look].holder));
  surface.sprite(holder, aside - holder.width / 2, top + 12);
  if (state.phase !== 'over') {
    surface.sprite(pieceSprite(look, firstHalf(state.next, 0)), aside - tile, top - 2 - hop);
    surface.sprite(pieceSprite(look, secondHalf(state.next, 0)), aside, top - 2 - hop);
  }

  const pitch = Math.round(rows / 5.3);
  const popping = state.popping.map((index) => state.jar.cells[index]!).filter((cell) => cell & germ);
  colours.forEach((colour, index) => {
    const y = top + 42 + index * pitch;
    const popped = popping.filter((cell) => (cell & colourBits) === colour).length;
    const left = state.jar.cells.filter((cell) => cell === (germ | colour)).length - popped;
    const mood = popped > 0 ? 'surprised' : left === 0 ? 'beaming' : moodAt(beat, index);
    const sway = beat === undefined || Math.floor(beat + index) % 2 ? 1 : -1;
    surface.sprite(pieceSprite(look, germ | colour, mood), aside - tile + sway * hop, y - 2 * hop, {
      scale: 2,
    });
    roundRect(surface, [aside - 11, y + 33, 22, 11], 3, 'black');
    if (left === 0) surface.sprite(tick, aside - 4, y + 36);
    else surface.text(String(left), aside, y + 35, { color: 'white', font: 'bold', align: 'center' });
  });
}

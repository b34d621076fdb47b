import type { PixelScreen } from '../../shared/game.ts';
import { firstHalf, secondHalf } from '../engine/capsule.ts';
import { colourBits, colours, germ } from '../engine/jar.ts';
import { rinsesLeft } from '../engine/rinse.ts';
import type { ZapState } from '../engine/state.ts';
import { roundRect } from './backdrop.ts';
import { prop } from './look.ts';
import { artOf } from './looks.ts';
import { mascotSize, mascotSprite } from './mascot.ts';
import { hopAt, moodAt, type Stage } from './pieces.ts';
import { kept, pieceSprite, tile } from './sheet.ts';

const tick = prop(`
  ..........ee
  .........eee
  ........eeeg
  ee.....eeeg.
  eee...eeeg..
  geee.eeeg...
  .geeeeeg....
  ..geeeg.....
  ...ggg......`);

const drop = prop(`
  .....w.....
  .....q.....
  ....wqq....
  ....qqq....
  ...wqqqq...
  ..wqqqqqq..
  ..qqqqqqq..
  .wqqqqqqqq.
  .wqkqqqkqz.
  qqqkqqqkqqz
  qqqqqqqqqqz
  qqqqkkkqqqz
  .qqqqqqqqz.
  .zqqqqqqzz.
  ...zzzzz...`);

/** A drop of water stands on the jar's shoulder for each rinse that is left. */
export function paintRinses(screen: PixelScreen, state: ZapState, { layout, beat }: Stage): void {
  for (let index = 0; index < rinsesLeft(state); index++) {
    screen.sprite(
      drop,
      layout.left + 4 + index * (drop.width + 1),
      layout.top - 7 - drop.height - hopAt(beat),
    );
  }
}

/** The strip beside the jar: the next capsule, and one big germ of each colour with how many are left. */
export function paintAside(screen: PixelScreen, state: ZapState, { look, layout, beat }: Stage): void {
  const { aside, top, rows } = layout;
  const hop = hopAt(beat);
  const holder = kept(`${look} holder`, () => prop(artOf[look].holder));
  screen.sprite(holder, aside - holder.width / 2, top + 12);
  if (state.phase !== 'over') {
    screen.sprite(pieceSprite(look, firstHalf(state.next, 0)), aside - tile, top - 2 - hop);
    screen.sprite(pieceSprite(look, secondHalf(state.next, 0)), aside, top - 2 - hop);
  }

  const pitch = Math.round(rows / 4.7);
  const popping = state.popping.map((index) => state.jar.cells[index]!).filter((cell) => cell & germ);
  colours.forEach((colour, index) => {
    const y = top + 32 + index * pitch;
    const popped = popping.filter((cell) => (cell & colourBits) === colour).length;
    const left = state.jar.cells.filter((cell) => cell === (germ | colour)).length - popped;
    const mood = popped > 0 ? 'surprised' : left === 0 ? 'beaming' : moodAt(beat, index);
    const sway = beat === undefined || Math.floor(beat + index) % 2 ? 1 : -1;
    screen.sprite(mascotSprite(look, colour, mood), aside - mascotSize / 2 + sway * hop, y - 2 * hop);
    roundRect(screen, [aside - 17, y + 33, 34, 18], 5, 'black');
    if (left === 0) screen.sprite(tick, aside - 7, y + 36);
    else
      screen.text(String(left), aside, y + 35, { color: 'white', font: 'bold', align: 'center', scale: 2 });
  });
}

import { lineHeight, textWidth, wrapText, type Sprite, type Surface } from '../../shared/screen/index.ts';
import { roundRect } from './backdrop.ts';
import type { Layout } from './layout.ts';
import { prop } from './look.ts';

const emblems = {
  play: prop('ee...... eeee.... eeeeee.. eeeeeeee eeeeeegg eeeegg.. eegg.... gg......'),
  pause: prop('cyy..cyy yyy..yyy yyy..yyy yyy..yyy yyy..yyy yyy..yyy yyy..yyy ooo..ooo'),
  star: prop(`
    .....c.....
    ....cyy....
    ....cyy....
    ccccyyyyyyy
    .yyykykyyo.
    ..yyyyyyo..
    ..yykkkyo..
    .yyyyoyyyo.
    .yyoo.ooyo.
    .oo.....oo.`),
  again: prop(`
    ...qqqq....
    .qqqqqqqq.q
    .qqz..zqqqq
    qqz.....qqq
    qq.....qqqq
    qq.........
    qq.........
    zqq.....qq.
    .qqq...qqz.
    .zqqqqqqz..
    ...zzzz....`),
} satisfies Record<string, Sprite>;

/** A notice over the jar. Its emblem says enough to a child who cannot read the rest. */
export interface Card {
  emblem?: keyof typeof emblems;
  title: string;
  text?: string;
}

export function paintCard(surface: Surface, { left, right, top }: Layout, card: Card, hop: number): void {
  const [middle, width] = [(left + right) / 2, right - left - 8];
  const emblem = card.emblem && emblems[card.emblem];
  const scale = 2 * textWidth(card.title, 'bold') <= width - 8 ? 2 : 1;
  const titles = wrapText(card.title, width - 8, 'bold');
  const lines = card.text ? wrapText(card.text, width - 10) : [];
  const emblemHeight = emblem ? 2 * emblem.height + 5 : 0;
  const height = 11 + emblemHeight + titles.length * (7 * scale + 5) + lines.length * lineHeight;
  let y = top + 22;

  roundRect(surface, [left + 3, y - 1, width + 2, height + 2], 7, 'glass');
  roundRect(surface, [left + 4, y, width, height], 6, 'lit');
  roundRect(surface, [left + 5, y + 1, width - 2, height - 2], 5, 'dusk');
  y += 8;
  if (emblem) surface.sprite(emblem, middle - emblem.width, y - hop, { scale: 2 });
  y += emblemHeight;
  for (const title of titles) {
    surface.text(title, middle, y, { font: 'bold', align: 'center', scale });
    y += 7 * scale + 5;
  }
  const color = surface.print ? 'black' : 'white';
  lines.forEach((line, index) =>
    surface.text(line, middle, y + index * lineHeight, { align: 'center', color }),
  );
}

/** A word along the top edge, for a setting that has just changed. */
export function paintToast(surface: Surface, { columns }: Layout, text: string): void {
  const lines = wrapText(text, columns - 24, 'bold');
  const width = Math.max(...lines.map((line) => textWidth(line, 'bold'))) + 16;
  const height = lines.length * lineHeight + 5;
  const x = (columns - width) >> 1;
  roundRect(surface, [x - 1, 2, width + 2, height + 2], 6, 'glass');
  roundRect(surface, [x, 3, width, height], 5, 'lit');
  lines.forEach((line, index) =>
    surface.text(line, x + 8, 8 + index * lineHeight, { font: 'bold', color: 'glass' }),
  );
}

import type { PixelScreen } from '../../../shared/game.ts';
import { prop, type LookArt } from '../look.ts';
import { mascots } from '../mascots/classic.ts';
import { distance, peak, twinkle, wash } from '../scenery.ts';

const flask = prop(`
  .......nnnnnn.......
  .......nnnnbb.......
  ......wsssssst......
  .......sxxxxt.......
  .......sxxext.......
  .......sxxxxt.......
  .......sxexxt.......
  .......sxxxxt.......
  ......sxxxxxxt......
  .....sxxxxexxxt.....
  .....sxwxxxxxxt.....
  ....sxwxxxxxxxxt....
  ...seeeeeeeeeeeet...
  ...sgwggggggggggt...
  ..sgwgggggegggggpt..
  .sggwgggggggggegppt.
  .sgwgggegggggggggpt.
  sgggggggggggggggpppt
  sggggggggggegggppppt
  spppppppppppppppppat
  .tttttttttttttttttt.`);

const tube = prop(`
  wsssst
  .sxxt.
  .sxxt.
  .sixt.
  .sxxt.
  .siit.
  .swvt.
  .swvt.
  .svvt.
  .svit.
  .svvt.
  bbbbbb
  nnnnnb
  u.tt.u
  u....u`);

/** An arched window, with the moon over the roofs. */
function paintWindow(screen: PixelScreen, x: number, y: number): void {
  for (const [radius, color] of [
    [44, 'umber'],
    [42, 'tan'],
    [38, 'navy'],
  ] as const) {
    screen.disc(x, y, radius, color);
    screen.rect(x - radius, y, 2 * radius, 28 + radius, color);
  }
  for (let row = 0; row < 6; row++) screen.rect(x - 38, y + 11 * row, 76, 11, 'violet', row / 10);
  screen.disc(x + 18, y - 12, 11, 'cream');
  screen.disc(x + 13, y - 15, 9, 'navy');
  for (let star = 0; star < 7; star++)
    twinkle(screen, x - 30 + 10 * star, y - 18 + ((star * 23) % 50), 'cream');
  for (let house = 0; house < 4; house++) {
    const [left, rise] = [x - 38 + 19 * house, 14 + ((house * 7) % 12)];
    peak(screen, left + 9, y + 57 - rise, 9, 1, 'coal');
    screen.rect(left + 1, y + 66 - rise, 16, rise, 'coal');
    screen.rect(left + 7, y + 69 - rise, 4, 5, 'yellow');
  }
  screen.rect(x - 1, y - 38, 2, 104, 'tan');
  screen.rect(x - 38, y + 12, 76, 2, 'tan');
  screen.rect(x - 50, y + 68, 100, 4, 'tan');
  screen.rect(x - 48, y + 72, 96, 2, 'umber');
}

/** A shelf of bottles and books, in no colour that a piece has. */
function paintShelf(screen: PixelScreen, y: number): void {
  for (let x = 4 + (y % 9), index = y; x < screen.width; x += 23, index++) {
    const [color, tall] = [
      (['green', 'violet', 'clay', 'steel'] as const)[index % 4]!,
      14 + ((index * 5) % 9),
    ];
    if (index % 3 === 0) {
      for (const book of [0, 1, 2]) {
        screen.rect(x + 6 * book, y - tall - 2 * (book % 2), 5, tall + 2, book === 1 ? 'slate' : color);
        screen.rect(x + 6 * book, y - tall + 3, 5, 1, 'silver');
      }
    } else {
      screen.rect(x + 6, y - tall - 6, 4, 3, 'tan');
      screen.rect(x + 6, y - tall - 3, 4, tall, 'slate');
      if (index % 3 === 1) screen.disc(x + 8, y - 7, 8, color);
      else screen.rect(x + 2, y - tall + 2, 12, tall, color);
      screen.rect(x + 4, y - 10, 1, 5, 'silver');
    }
  }
  screen.rect(0, y, screen.width, 3, 'clay');
  screen.rect(0, y + 3, screen.width, 2, 'umber');
}

/** Microbes in a chemist's jar. */
export const classic: LookArt = {
  germs: [
    {
      faceRow: 4,
      body: `
        ....l....l....
        ....llmmmm....
        ...lllmmmmm...
        ..llmmmmmmmm..
        llmmmmmmmmmmml
        .lmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmd.
        lmmmmmmmmmmmdl
        ..mmmmmmmmdd..
        ...dmmmmddd...
        ....dddddd....
        ....l....l....`,
    },
    {
      faceRow: 6,
      body: `
        ......ll......
        ......lm......
        .....llmm.....
        .....lmmm.....
        ....llmmmm....
        ...llmmmmmm...
        ...lmmmmmmm...
        ..lmmmmmmmmm..
        ..mmmmmmmmmm..
        .lmmmmmmmmmmd.
        .mmmmmmmmmmmd.
        lmmmmmmmmmmmdd
        mddddddddddddd
        .dd..d..d..dd.`,
    },
    {
      faceRow: 4,
      body: `
        .l..........l.
        .ll........ll.
        .lllllllllllm.
        .llmmmmmmmmmm.
        .lmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmd.
        .mmmmmmmmmmdd.
        .dddddddddddd.
        .mm..mmmm..mm.`,
    },
  ],
  faces: {
    smiling: `
      .kk..kk.
      .wk..wk.
      .kk..kk.
      ........
      .k....k.
      ..kkkk..`,
    beaming: `
      ........
      .k....k.
      k.k..k.k
      ........
      .kkkkkk.
      ..kiik..`,
    surprised: `
      www..www
      wkw..wkw
      www..www
      ...kk...
      ..kkkk..
      ...kk...`,
  },
  mascots,
  half: `
    ...............
    ....mmmmmmmmmmm
    ..mmmmmmmmmmmmm
    .mmmmmmmmmmmmmm
    .mmmmmmmmmmmmmm
    mmmmmmmmmmmmmmm
    mmmmmmmmmmmmmmm
    mmmmmmmmmmmmmmm
    mmmmmmmmmmmmmmm
    .mmmmmmmmmmmmmm
    .mmmmmmmmmmmmmm
    ..mmmmmmmmmmmmm
    ....mmmmmmmmmmm
    ...............`,
  spark: '.l. lwl .l.',
  holder: `
    sw....................................ws
    tswwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwst
    .tsssssssssssssssssssssssssssssssssssst.
    ..atttttttttttttttttttttttttttttttttta..
    ................aaattaaa................
    .................atssta.................
    ..............attsssssstta..............`,
  glass: 'silver',
  collar: 'red',
  paintScenery(screen) {
    const { width, height } = screen;
    screen.clear('night');
    wash(screen, 'pine', 0.55, 0.2);
    for (let y = 0; y < height; y += 12) {
      screen.rect(0, y, width, 1, 'night', 0.6);
      for (let x = y % 24; x < width; x += 24) screen.rect(x, y, 1, 12, 'night', 0.6);
    }
    paintWindow(screen, Math.round(0.38 * width), Math.round(0.27 * height));
    for (const rise of [56, 102]) paintShelf(screen, height - rise);
    distance(screen, 0.2);
    screen.rect(0, height - 14, width, 14, 'clay');
    screen.rect(0, height - 14, width, 2, 'tan');
    screen.rect(0, height - 4, width, 4, 'umber');
    screen.sprite(flask, width - 56, height - 32);
    for (const x of [27, 19]) screen.sprite(tube, width - x, height - 26);
  },
};

import type { PixelScreen } from '../../../shared/game.ts';
import { prop, type LookArt } from '../look.ts';
import { mascots } from '../mascots/garden.ts';
import { distance, hills, puff, scatter, wash } from '../scenery.ts';

const daisy = prop(`
  ....www....
  .ww.www.ww.
  .wwwwwwwww.
  ..wwyyyww..
  wwwyyyyowww
  wwwyyyyowws
  ..wwooows..
  .wwwwwwwss.
  .ws.wws.ss.
  ....sss....
  .....g.....
  ee...g.....
  eeg..g..ee.
  .ggg.g.eeg.
  ...gggggg..
  .....g.....
  .....g.....
  .....p.....`);

const snail = prop(`
  ............k..k
  ...nnnn.....f..f
  ..nccnnb....f..f
  .ncbbbnnb...ffff
  .nnbnnbnb..fffff
  .nnbnbbnb..ffkkf
  .nnbnnnnb..ffff.
  ..bnbbbb..fffff.
  ffffffffffffff..
  .nnnnnnnnnnnn...`);

/** A tree in blossom, with a swing. */
function paintTree(screen: PixelScreen, x: number, y: number): void {
  for (let row = y; row < screen.height; row++) {
    const half = 5 + ((row - y) / 55) ** 2;
    const left = x - half + 3 * Math.sin(row / 22);
    screen.rect(left, row, 2 * half, 1, 'umber');
    screen.rect(left, row, half - (row % 7 < 2 ? 2 : 0), 1, 'clay');
  }
  for (let along = 0; along < 62; along++)
    screen.rect(x + along, y + 44 - 3 * Math.sqrt(along), 1, 4, 'clay');
  for (const rope of [34, 52]) screen.rect(x + rope, y + 28, 1, 62, 'tan');
  screen.rect(x + 30, y + 90, 27, 3, 'tan');
  for (const [across, down, size] of [
    [4, -26, 20],
    [42, -2, 17],
    [-22, 2, 17],
    [12, 8, 15],
  ] as const) {
    puff(screen, x + across, y + down, size, 'green', 'pine');
  }
  for (let blossom = 0; blossom < 26; blossom++) {
    screen.disc(x - 34 + ((blossom * 37) % 96), y - 12 + ((blossom * 11) % 26), 1.5, 'pink');
  }
}

/** A tomato, a pear and a flowerpot, among the fireflies. */
export const garden: LookArt = {
  germs: [
    {
      faceRow: 5,
      body: `
        .......e......
        ....geegeg....
        ..llmggggmmm..
        .llmmgmmgmmmm.
        .lmmmmmmmmmmm.
        llmmmmmmmmmmmm
        lmmmmmmmmmmmmm
        mmmmmmmmmmmmmd
        mmmmmmmmmmmmmd
        .mmmmmmmmmmmd.
        .mmmmmmmmmmdd.
        ..dmmmmmmmdd..
        ...dddddddd...
        .....dddd.....`,
    },
    {
      faceRow: 7,
      body: `
        ......b.eee...
        ......beegg...
        ......lm......
        .....llmm.....
        .....lmmm.....
        ....llmmmm....
        ....lmmmmm....
        ...lmmmmmmm...
        ..llmmmmmmmm..
        ..lmmmmmmmmm..
        .lmmmmmmmmmmd.
        mmmmmmmmmmmmdd
        mmmmmmmmmmmddd
        .dddddddddddd.`,
    },
    {
      faceRow: 6,
      body: `
        ....ee..ee....
        .....egge.....
        llllllllllllll
        lmmmmmmmmmmmmm
        mddddddddddddd
        .lmmmmmmmmmmm.
        .lmmmmmmmmmmm.
        .lmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmm.
        .mmmmmmmmmmmd.
        .mmmmmmmmmmdd.
        .dddddddddddd.`,
    },
  ],
  faces: {
    smiling: `
      ..k..k..
      ..k..k..
      f......f
      .k....k.
      ..kkkk..`,
    beaming: `
      ........
      .kk..kk.
      f......f
      ..kkkk..
      ...kk...`,
    surprised: `
      .ww..ww.
      .wk..kw.
      ...kk...
      ..kkkk..
      ...kk...`,
  },
  mascots,
  half: `
    ...............
    .....mmmmmmm..g
    ...mmmmmmmmmmmg
    ..emmmmmmmmmmme
    .egmmmmmmmmmmme
    .gmmmmmmmmmmmmg
    egmmmmmmmmmmmmg
    egmmmmmmmmmmmmg
    .gmmmmmmmmmmmmg
    .egmmmmmmmmmmme
    ..emmmmmmmmmmme
    ...mmmmmmmmmmmg
    .....mmmmmmm..g
    ...............`,
  spark: '..ee .eeg eeg. g...',
  holder: `
    ee......................................
    geeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee....
    .ggeegggeegggeegggeegggeegggeegggeeee..g
    ..ggggeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeggg
    ....pgggggeggggeggggeggggeggggegggpp....
    .......ppgggegggggegggggeggggggpp.......
    ............ppppppppppppppppp...........`,
  glass: 'lime',
  collar: 'tan',
  paintScenery(screen) {
    const { width, height } = screen;
    screen.clear('night');
    wash(screen, 'navy', 0.6, 0);
    wash(screen, 'orange', 0, 0.25);
    const [moonX, moonY] = [Math.round(0.54 * width), Math.round(0.2 * height)];
    for (const glow of [30, 22]) screen.disc(moonX, moonY, glow, 'cyan', 0.1);
    screen.disc(moonX, moonY, 15, 'white');
    screen.disc(moonX - 5, moonY - 3, 3, 'silver');
    screen.disc(moonX + 5, moonY + 5, 4, 'silver');
    hills(screen, 92, 9, 'haze');
    hills(screen, 68, 5, 'pine', 'green');
    paintTree(screen, Math.round(0.22 * width), height - 166);
    distance(screen, 0.25);
    scatter(screen, 40, (x, y) => {
      screen.disc(x, y, 2, 'yellow', 0.18);
      screen.rect(x - 1, y - 1, 1, 1, 'yellow');
    });
    hills(screen, 46, 6, 'pine');
    for (let x = 1; x < width; x += 8) {
      screen.rect(x, height - 40, 5, 30, 'clay');
      screen.rect(x + 1, height - 42, 3, 2, 'tan');
    }
    screen.rect(0, height - 34, width, 2, 'umber');
    hills(screen, 18, 2, 'green', 'lime');
    for (let x = 0; x < width; x += 7) screen.rect(x, height - 12 + (x % 4) * 2, 1, 3, 'pine');
    screen.sprite(daisy, width - 18, height - 36);
    screen.sprite(daisy, width - 32, height - 28, { swap: { white: 'pink' } });
    screen.sprite(snail, width - 57, height - 19);
  },
};

import type { Surface } from '../../../shared/screen/index.ts';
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
function paintTree(surface: Surface, x: number, y: number): void {
  for (let row = y; row < surface.height; row++) {
    const half = 5 + ((row - y) / 55) ** 2;
    const left = x - half + 3 * Math.sin(row / 22);
    surface.rect(left, row, 2 * half, 1, 'umber');
    surface.rect(left, row, half - (row % 7 < 2 ? 2 : 0), 1, 'clay');
  }
  for (let along = 0; along < 62; along++)
    surface.rect(x + along, y + 44 - 3 * Math.sqrt(along), 1, 4, 'clay');
  for (const rope of [34, 52]) surface.rect(x + rope, y + 28, 1, 62, 'tan');
  surface.rect(x + 30, y + 90, 27, 3, 'tan');
  for (const [across, down, size] of [
    [4, -26, 20],
    [42, -2, 17],
    [-22, 2, 17],
    [12, 8, 15],
  ] as const) {
    puff(surface, x + across, y + down, size, 'green', 'pine');
  }
  for (let blossom = 0; blossom < 26; blossom++) {
    surface.disc(x - 34 + ((blossom * 37) % 96), y - 12 + ((blossom * 11) % 26), 1.5, 'pink');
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
  paintScenery(surface) {
    const { width, height } = surface;
    surface.clear('night');
    wash(surface, 'navy', 0.6, 0);
    wash(surface, 'orange', 0, 0.25);
    const [moonX, moonY] = [Math.round(0.54 * width), Math.round(0.2 * height)];
    for (const glow of [30, 22]) surface.disc(moonX, moonY, glow, 'cream', 0.1);
    surface.disc(moonX, moonY, 15, 'cream');
    surface.disc(moonX - 5, moonY - 3, 3, 'skin');
    surface.disc(moonX + 5, moonY + 5, 4, 'skin');
    hills(surface, 92, 9, 'haze');
    hills(surface, 68, 5, 'pine', 'green');
    paintTree(surface, Math.round(0.22 * width), height - 166);
    distance(surface, 0.25);
    scatter(surface, 40, (x, y) => {
      surface.disc(x, y, 2, 'yellow', 0.18);
      surface.rect(x - 1, y - 1, 1, 1, 'yellow');
    });
    hills(surface, 46, 6, 'pine');
    for (let x = 1; x < width; x += 8) {
      surface.rect(x, height - 40, 5, 30, 'clay');
      surface.rect(x + 1, height - 42, 3, 2, 'tan');
    }
    surface.rect(0, height - 34, width, 2, 'umber');
    hills(surface, 18, 2, 'green', 'lime');
    for (let x = 0; x < width; x += 7) surface.rect(x, height - 12 + (x % 4) * 2, 1, 3, 'pine');
    surface.sprite(daisy, width - 18, height - 36);
    surface.sprite(daisy, width - 32, height - 28, { swap: { white: 'pink' } });
    surface.sprite(snail, width - 57, height - 19);
  },
};

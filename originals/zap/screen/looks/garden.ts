import { prop, type LookArt } from '../look.ts';
import { hills, scatter, wash } from '../scenery.ts';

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

import { prop, type LookArt } from '../look.ts';
import { scatter, twinkle, wash } from '../scenery.ts';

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
  paintScenery(surface) {
    const { width, height } = surface;
    surface.clear('night');
    wash(surface, 'pine', 0.55, 0.2);
    for (let y = 0; y < height; y += 12) {
      surface.rect(0, y, width, 1, 'night', 0.6);
      for (let x = y % 24; x < width; x += 24) surface.rect(x, y, 1, 12, 'night', 0.6);
    }
    scatter(surface, 14, (x, y) => twinkle(surface, x, y, 'lime', 0.25));
    surface.rect(0, height - 14, width, 14, 'clay');
    surface.rect(0, height - 14, width, 2, 'tan');
    surface.rect(0, height - 4, width, 4, 'umber');
    surface.sprite(flask, width - 56, height - 32);
    for (const x of [27, 19]) surface.sprite(tube, width - x, height - 26);
  },
};

import { prop, type LookArt } from '../look.ts';
import { scatter, twinkle, wash } from '../scenery.ts';

const heart = prop(`
  .ii.ii.
  iwiiiii
  iiiiiii
  .iiiii.
  ..iii..
  ...i...`);

/** A bunny bun, a pudding and a kitten in a cube, over the rainbow. */
export const kawaii: LookArt = {
  germs: [
    {
      faceRow: 5,
      body: `
        ...ll....ll...
        ...li.ll.il...
        ...llllllll...
        ..llwwllllll..
        .llwlllllllll.
        .llllllllllll.
        llllllllllllll
        llllllllllllll
        lllllllllllllm
        lllllllllllllm
        .mllllllllllm.
        ..mmllllllmm..
        ...mmmmmmmm...
        .....mmmm.....`,
    },
    {
      faceRow: 7,
      body: `
        ......wr......
        ......rr......
        .....nbbb.....
        .....bbbb.....
        ....bbbbbb....
        ....lbmmbm....
        ...llmmmmmm...
        ...lmmmmmmm...
        ..llmmmmmmmm..
        ..lmmmmmmmmm..
        .lmmmmmmmmmmd.
        .mmmmmmmmmmmd.
        mmmmmmmmmmmddd
        wwwwwwwwwwwwss`,
    },
    {
      faceRow: 5,
      body: `
        .ll........ll.
        .lil......lil.
        .llllmllmllll.
        .lwwlmllmllll.
        .lwllllllllll.
        .llllllllllll.
        .llllllllllll.
        .llllllllllll.
        mllllllllllllm
        .llllllllllll.
        mllllllllllllm
        .mllllllllllm.
        .mmmmmmmmmmmm.
        .mwwmmmmmmwwm.`,
    },
  ],
  faces: {
    smiling: `
      ..wk..wk..
      ..kk..kk..
      .r......r.
      ...k..k...
      ....kk....`,
    beaming: `
      ..k....k..
      .k.k..k.k.
      .r......r.
      ...kkkk...
      ....rr....`,
    surprised: `
      ..ww..ww..
      ..wk..kw..
      ....kk....
      ...kkkk...
      ....kk....`,
  },
  half: `
    ...............
    .....mmmmmmmmm.
    ...mmmmmmmmmmmw
    w.mmmmmmmmmmmmw
    wwmmmmmmmmmmmmw
    swmmmmmmmmmmmmw
    .wmmmmmmmmmmmmw
    .wmmmmmmmmmmmmw
    swmmmmmmmmmmmmw
    wwmmmmmmmmmmmmw
    w.mmmmmmmmmmmmw
    ...mmmmmmmmmmmw
    .....mmmmmmmmm.
    ...............`,
  spark: 'll.ll lwlll .lll. ..l..',
  holder: `
    ...wwww...wwwww..wwwwww..wwwww...wwww...
    .wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww.
    wwwwwwwwwwwwwwkwwwwwwwwwwkwwwwwwwwwwwwww
    wwwwwwwwwwwwwwkwwwwwwwwwwkwwwwwwwwwwwwww
    swwwwwwwwwwiiwwwwwkwwkwwwwwiiwwwwwwwwwws
    .sswwwwwwwwwwwwwwwwkkwwwwwwwwwwwwwwwwss.
    ...ssssswwwwwwwwwwwwwwwwwwwwwwwwsssss...
    ........ssssssssssssssssssssssss........`,
  glass: 'pink',
  collar: 'violet',
  pastel: true,
  paintScenery(surface) {
    const { width, height } = surface;
    surface.clear('night');
    wash(surface, 'violet', 0.5, 0.2);
    wash(surface, 'pink', 0.05, 0.4);
    scatter(surface, 60, (x, y, index) => {
      if (index % 2) twinkle(surface, x, y, 'cream', 0.7);
      else surface.sprite(heart, x, y, { alpha: 0.25 });
    });
    (['pink', 'orange', 'yellow', 'lime', 'cyan', 'violet'] as const).forEach((color, band) => {
      surface.disc(width - 28, height - 14, 30 - 3 * band, color);
    });
    for (let x = 0; x < width + 12; x += 13) surface.disc(x, height - 8 - (x % 3) * 2, 10, 'silver');
    for (let x = 6; x < width + 12; x += 13) surface.disc(x, height - 4 - (x % 3) * 2, 10, 'white');
    surface.sprite(heart, width - 33, height - 23);
  },
};

import { prop, type LookArt } from '../look.ts';
import { hills, scatter, wash } from '../scenery.ts';

const crab = prop(`
  r.r...w...w...r.r
  rrr...k...k...rrr
  rrh...r...r...rrh
  .h..rrrrrrrrr..h.
  .rrrriirrrrrrrrr.
  ...rrrrkrkrrrh...
  ..rrrrrrkrrrhhr..
  .r.hhhhhhhhhhh.r.
  .h..r.......r..h.`);

const fish = prop(`
  ...ooo....
  o.oowooo..
  ooowwookoo
  ooowwooooo
  o.oowooo..
  ...oo.....`);

/** A pufferfish, a squid and a boxfish, on the sea bed. */
export const ocean: LookArt = {
  germs: [
    {
      faceRow: 4,
      body: `
        ....l.mm.l....
        ....lllmmm....
        .l.llmmmmmm.l.
        ..llmmmmmmmm..
        .llmmmmmmmmmm.
        .lmmmmmmmmmmm.
        ommmmmmmmmmmmo
        oommmmmmmmmmoo
        ommmmmmmmmmmmo
        .mmmmmmmmmmmd.
        ..ccmmmmmmff..
        .l.fccccfff.l.
        ....ffffff....
        ....l....l....`,
    },
    {
      faceRow: 5,
      body: `
        ......dd......
        .....dlmd.....
        .....dlmd.....
        ....dlwmmd....
        ....dlmmmd....
        ...dmmmmmmd...
        ...lmmmmmmm...
        ..dmmmmmmmmd..
        ..lmmmmmmmmm..
        .dmmmmmmmmmmd.
        .mmmmmmmmmmmm.
        dmmmmmmmmmmmmd
        m.lm.lmml.ml.m
        l.l..l..l..l.l`,
    },
    {
      faceRow: 3,
      body: `
        ......qw......
        llllllllllllll
        lwmmmmmmmmmmwm
        lmmmmmmmmmmmmm
        mmmmmmmmmmmmmm
        mmmmmmmmmmmmmm
        wmmmmmmmmmmmmw
        qqmmmmmmmmmmqq
        wmmmmmmmmmmmmw
        mmmmmmmmmmmmmm
        mlmlmlmlmlmlmd
        llllllllllllld
        dddddddddddddd
        .....qqqq.....`,
    },
  ],
  faces: {
    smiling: `
      .ww..ww.
      .wk..kw.
      .kk..kk.
      ........
      ..k..k..
      ...kk...`,
    beaming: `
      ........
      .kk..kk.
      ........
      .k....k.
      ..kkkk..
      ...kk...`,
    surprised: `
      .ww..ww.
      wwkwwkww
      .ww..ww.
      ...kk...
      ..k..k..
      ...kk...`,
  },
  half: `
    ...............
    ....mmmmmm.....
    ..mmmmmmmmmm...
    .mmmmmmmmmmmm..
    .mmmmmmmmmmmmnc
    mmmmmmmmmmmmmbn
    mmmmmmmmmmmmmnc
    mmmmmmmmmmmmmnc
    mmmmmmmmmmmmmbn
    .mmmmmmmmmmmmnc
    .mmmmmmmmmmmm..
    ..mmmmmmmmmm...
    ....mmmmmm.....
    ...............`,
  spark: '.ww. w..l w..l .ll.',
  holder: `
    .ff...fff...fff...ffff...fff...fff...ff.
    fccf.fcccf.fcccf.fccccf.fcccf.fcccf.fccf
    fcccifccccifccccifccccficcccficcccficccf
    .ifcccifcccifcccifccccficccficccficccfi.
    ...iifccifccifccifccccficcficcficcfii...
    ......iiffiffiffiffffffiffiffiffii......
    ...........iiiiiiiiiiiiiiiiii...........`,
  glass: 'cyan',
  collar: 'orange',
  paintScenery(surface) {
    const { width, height } = surface;
    surface.clear('night');
    wash(surface, 'blue', 0.55, 0.1);
    for (let y = 0; y < height; y++) {
      for (let x = 20; x < width + 60; x += 44) {
        surface.rect(x - y / 4, y, 12, 1, 'cyan', 0.14 * (1 - y / height));
      }
    }
    scatter(surface, 46, (x, y, index) =>
      surface.frame(x, y, 2 + (index % 2), 2 + (index % 2), 'cyan', 0.45),
    );
    for (const [x, tall] of [
      [3, 90],
      [width - 6, 70],
      [width - 14, 46],
      [width - 58, 38],
    ] as const) {
      for (let up = 0; up < tall; up++) {
        surface.rect(x + 2 * Math.sin(up / 4 + x), height - 12 - up, 3, 1, up % 9 < 6 ? 'green' : 'lime');
      }
    }
    hills(surface, 16, 2, 'tan', 'cream');
    for (let x = 0; x < width; x += 7) surface.rect(x, height - 10 + (x % 4) * 2, 2, 1, 'clay');
    surface.sprite(fish, width - 42, height - 48);
    surface.sprite(crab, width - 46, height - 23);
  },
};

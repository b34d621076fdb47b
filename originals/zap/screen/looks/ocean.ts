import type { PixelScreen } from '../../../shared/game.ts';
import { prop, type LookArt } from '../look.ts';
import { mascots } from '../mascots/ocean.ts';
import { distance, hills, oval, peak, scatter, wash } from '../scenery.ts';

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

function paintWhale(screen: PixelScreen, x: number, y: number): void {
  for (let along = 0; along < 46; along++) {
    const [rise, half] = [along ** 2 / 110, 16 - along / 3.4];
    screen.rect(x + 14 + along, y - rise - half, 1, 2 * half, 'steel');
  }
  oval(screen, [x + 53, y - 24, 8, 4], 'steel');
  oval(screen, [x + 66, y - 22, 8, 4], 'steel');
  oval(screen, [x, y + 3, 33, 18], 'silver');
  oval(screen, [x, y - 3, 36, 17], 'steel');
  for (let groove = -20; groove < 12; groove += 5) screen.rect(x + groove, y + 13, 1, 6, 'steel');
  oval(screen, [x + 6, y + 13, 5, 10], 'slate');
  screen.disc(x - 18, y - 2, 2, 'coal');
  screen.line(x - 34, y + 3, x - 22, y + 7, 'coal');
  screen.line(x - 22, y + 7, x - 14, y + 4, 'coal');
  for (const up of [25, 33, 43]) screen.frame(x - 10 - (up % 4), y - up, 3, 3, 'cyan');
}

function paintWreck(screen: PixelScreen, x: number, y: number): void {
  screen.rect(x - 1, y - 62, 3, 62, 'clay');
  screen.rect(x - 17, y - 26, 35, 2, 'clay');
  peak(screen, x + 1, y - 56, 30, 0.5, 'slate');
  for (let row = 0; row < 30; row++) {
    const half = 50 - row ** 2 / 40;
    screen.rect(x - half, y + row, 2 * half - 6, 1, row % 6 === 0 ? 'umber' : 'clay');
  }
  for (const across of [-24, -4, 16]) {
    screen.disc(x + across, y + 10, 4, 'tan');
    screen.disc(x + across, y + 10, 2.5, 'night');
  }
}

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
  mascots,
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
  paintScenery(screen) {
    const { width, height } = screen;
    screen.clear('night');
    wash(screen, 'blue', 0.55, 0.1);
    for (let y = 0; y < height; y++) {
      for (let x = 20; x < width + 60; x += 44) {
        screen.rect(x - y / 4, y, 12, 1, 'cyan', 0.14 * (1 - y / height));
      }
    }
    hills(screen, 62, 9, 'navy');
    paintWhale(screen, Math.round(0.29 * width), Math.round(0.33 * height));
    paintWreck(screen, Math.round(0.36 * width), height - 48);
    for (let shoal = 0; shoal < 7; shoal++) {
      const [x, y] = [22 + 15 * shoal, height - 142 + ((shoal * 11) % 24)];
      screen.sprite(fish, x, y, { tint: 'cyan', alpha: 0.4 });
    }
    distance(screen, 0.15);
    scatter(screen, 46, (x, y, index) => screen.frame(x, y, 2 + (index % 2), 2 + (index % 2), 'cyan', 0.45));
    for (const [x, tall] of [
      [3, 90],
      [width - 6, 70],
      [width - 14, 46],
      [width - 58, 38],
    ] as const) {
      for (let up = 0; up < tall; up++) {
        screen.rect(x + 2 * Math.sin(up / 4 + x), height - 12 - up, 3, 1, up % 9 < 6 ? 'green' : 'lime');
      }
    }
    hills(screen, 16, 2, 'tan', 'cream');
    for (let x = 0; x < width; x += 7) screen.rect(x, height - 10 + (x % 4) * 2, 2, 1, 'clay');
    screen.sprite(fish, width - 42, height - 48);
    screen.sprite(crab, width - 46, height - 23);
  },
};

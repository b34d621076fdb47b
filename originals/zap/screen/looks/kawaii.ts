import type { PixelScreen } from '../../../shared/game.ts';
import { prop, type LookArt } from '../look.ts';
import { mascots } from '../mascots/kawaii.ts';
import { distance, peak, puff, scatter, twinkle, wash } from '../scenery.ts';

const heart = prop(`
  .ii.ii.
  iwiiiii
  iiiiiii
  .iiiii.
  ..iii..
  ...i...`);

function paintRainbow(screen: PixelScreen, x: number, y: number): void {
  const colors = ['violet', 'cyan', 'lime', 'yellow', 'orange', 'pink'] as const;
  for (let up = 0; up < 64; up++) {
    for (let across = -64; across < 64; across++) {
      const color = colors[Math.floor((Math.hypot(across, up) - 34) / 5)];
      if (color) screen.rect(x + across, y - up, 1, 1, color, 0.8);
    }
  }
  for (const across of [-48, 48]) puff(screen, x + across, y + 2, 11, 'white', 'silver');
}

function paintCastle(screen: PixelScreen, x: number, y: number): void {
  screen.rect(x - 34, y - 34, 68, 60, 'steel');
  for (let merlon = -34; merlon < 34; merlon += 8) screen.rect(x + merlon, y - 38, 4, 4, 'steel');
  for (const [across, tall] of [
    [-36, 48],
    [36, 48],
    [0, 66],
  ] as const) {
    screen.rect(x + across - 9, y - tall, 18, tall + 26, 'silver');
    screen.rect(x + across + 5, y - tall, 4, tall + 26, 'steel');
    peak(screen, x + across, y - tall - 24, 24, 0.5, 'pink');
    screen.rect(x + across, y - tall - 30, 6, 3, 'cream');
    screen.rect(x + across - 1, y - tall - 30, 1, 6, 'silver');
    screen.rect(x + across - 3, y - tall + 8, 5, 8, 'violet');
  }
  screen.disc(x - 1, y - 14, 6, 'violet');
  screen.rect(x - 7, y - 14, 12, 40, 'violet');
}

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
  mascots,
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
  paintScenery(screen) {
    const { width, height } = screen;
    screen.clear('night');
    wash(screen, 'violet', 0.5, 0.2);
    wash(screen, 'pink', 0.05, 0.4);
    scatter(screen, 60, (x, y, index) => {
      if (index % 2) twinkle(screen, x, y, 'cream', 0.7);
      else screen.sprite(heart, x, y, { alpha: 0.25 });
    });
    paintRainbow(screen, Math.round(0.38 * width), Math.round(0.42 * height));
    paintCastle(screen, Math.round(0.38 * width), height - 26);
    distance(screen, 0.2);
    for (let x = 0; x < width + 12; x += 13) screen.disc(x, height - 8 - (x % 3) * 2, 10, 'silver');
    for (let x = 6; x < width + 12; x += 13) screen.disc(x, height - 4 - (x % 3) * 2, 10, 'white');
    screen.sprite(heart, width - 33, height - 23);
  },
};

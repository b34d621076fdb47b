import type { PixelScreen } from '../../../shared/game.ts';
import { prop, type LookArt } from '../look.ts';
import { mascots } from '../mascots/space.ts';
import { distance, hills, oval, scatter, twinkle, wash } from '../scenery.ts';

const astronaut = prop(`
  .....wwwwww.......rrrrrr
  ...wwwwwwwwss....srrwrrr
  ..wwjjjjjjjwss...srwwwrr
  ..wjjqqjjjjjss...srrwrhh
  .twjqjjjjjjjsst..shhhh..
  .twjjjjjjjjjsst..s......
  ..wjjjjjjjzjss...s......
  ..wwjjjjjjjsss...s......
  ...sswwwwssss..wws......
  ....tttttttt..wwss......
  ..wwwwwwwwwwwwws.s......
  .wwswwrwzwwssss..s......
  .wwswwwwwwws.....s......
  .ttswwwwwwss.....s......
  ...wwwssswws.....s......
  ...wwws.wwws.....s......
  ..tttta.tttta....t......`);

/** Half of a tilted ring: the far half at -1, and the near half at 1. */
function paintRing(screen: PixelScreen, x: number, y: number, side: number): void {
  for (let reach = 46; reach < 62; reach += 0.5) {
    if (reach > 53 && reach < 56) continue;
    for (let across = -Math.floor(reach); across <= reach; across++) {
      const down = (side * Math.sqrt(reach ** 2 - across ** 2)) / 4 - across / 4;
      screen.rect(x + across, y + down, 1, 2, reach < 55 ? 'silver' : 'steel');
    }
  }
}

function paintGiant(screen: PixelScreen, x: number, y: number): void {
  const radius = 34;
  paintRing(screen, x, y, -1);
  screen.disc(x, y, radius, 'navy');
  for (let down = -radius; down < radius; down++) {
    for (let across = -radius; across < radius; across++) {
      const isLit =
        Math.hypot(across + 0.5, down + 0.5) < radius && Math.hypot(across + 8, down + 8) < radius + 1;
      const band = Math.sin((down + across / 4 + across ** 2 / 160) / 2.6);
      if (isLit) screen.rect(x + across, y + down, 1, 1, band > 0.6 ? 'pink' : 'violet');
    }
  }
  paintRing(screen, x, y, 1);
}

function paintComet(screen: PixelScreen, x: number, y: number): void {
  for (let back = 44; back >= 0; back -= 2)
    screen.disc(x + back, y - back / 2, 3 - back / 22, 'cyan', 1 - back / 46);
  screen.disc(x, y, 2, 'white');
}

/** A planet, a rocket and a robot, on the moon. */
export const space: LookArt = {
  germs: [
    {
      faceRow: 2,
      body: `
        .....llmm.....
        ...lllmmmmm...
        ..llmmmmmmmm..
        .llmmmmmmmmmm.
        .lmmmmmmmmmmm.
        mmmmmmmmmmmmmm
        mmmmmmmmmmmmmm
        smmmmmmmmmmmms
        wsmmmmmmmmmmsw
        .wwssmmmmssww.
        .ddwwwwwwwwdd.
        ..dddddddddd..
        ...mmmmmmmd...
        .....dddd.....`,
    },
    {
      faceRow: 6,
      body: `
        ......ww......
        ......ws......
        .....wwss.....
        .....lmmm.....
        ....llmmmm....
        ....lmmmmm....
        ...lmmmmmmm...
        ...mmmmmmmm...
        ..lmmmmmmmmd..
        .slmmmmmmmmdt.
        wsmmmmmmmmmdst
        wsmmmmmmmmddst
        ws.dddddddd.st
        .....owwo.....`,
    },
    {
      faceRow: 4,
      body: `
        ......ww......
        ......tt......
        .llllllllllll.
        .lwmmmmmmmmwm.
        .lmmmmmmmmmmm.
        slmmmmmmmmmmms
        slmmmmmmmmmmms
        tlmmmmmmmmmmmt
        .lmmmmmmmmmmm.
        .lmmmmmmmmmmm.
        .lmmmmmmmmmmm.
        .lwmmmmmmmmwm.
        .mddddddddddd.
        .sst......sst.`,
    },
  ],
  faces: {
    smiling: `
      .xxxxxx.
      xxwxxwxx
      xxxxxxxx
      xqxxxxqx
      .xqqqqx.
      ..xxxx..`,
    beaming: `
      .xxxxxx.
      xwwxxwwx
      xxxxxxxx
      xqqqqqqx
      .xqqqqx.
      ..xxxx..`,
    surprised: `
      .xxxxxx.
      xwwxxwwx
      xwwxxwwx
      xxxqqxxx
      .xxqqxx.
      ..xxxx..`,
  },
  mascots,
  half: `
    ...............
    ...mmmmmmmmmmtt
    .tmmmmmmmmmmmss
    tsmmmmmmmmmmmss
    tsmmmmmmmmmmmww
    swmmmmmmmmmmmss
    swmmmmmmmmmmmss
    swmmmmmmmmmmmss
    swmmmmmmmmmmmss
    tsmmmmmmmmmmmww
    tsmmmmmmmmmmmss
    .tmmmmmmmmmmmss
    ...mmmmmmmmmmtt
    ...............`,
  spark: '..l.. ..w.. lwwwl ..w.. ..l..',
  holder: `
    ........tsssssssssssssssssssssst........
    ...tssswwwwwwwwwwwwwwwwwwwwwwwwwwssst...
    tsssssssssssssssssssssssssssssssssssssst
    attyyttttyyttttyyttttttyyttttyyttttyytta
    ..aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa..
    .........xaaaaaaaaaaaaaaaaaaaax.........
    ..............qqqqqqqqqqqq..............`,
  glass: 'cyan',
  collar: 'steel',
  paintScenery(screen) {
    const { width, height } = screen;
    screen.clear('night');
    wash(screen, 'violet', 0, 0.35);
    scatter(screen, 150, (x, y, index) => {
      if (index % 8 === 0) twinkle(screen, x, y, index % 16 ? 'yellow' : 'cyan');
      else screen.rect(x, y, 1, 1, 'steel', index % 2 ? 0.5 : 1);
    });
    for (let cloud = 0; cloud < 9; cloud++) {
      oval(screen, [26 * cloud, height - 70 - 9 * cloud + ((cloud * 13) % 20), 44, 16], 'violet', 0.12);
    }
    paintGiant(screen, Math.round(0.38 * width), Math.round(0.36 * height));
    paintComet(screen, 44, height - 96);
    hills(screen, 44, 7, 'coal', 'slate');
    distance(screen, 0.15);
    screen.disc(width - 10, height - 32, 20, 'navy');
    screen.disc(width - 13, height - 35, 16, 'blue');
    screen.disc(width - 19, height - 41, 6, 'green');
    screen.disc(width - 7, height - 33, 4, 'green');
    hills(screen, 20, 3, 'slate', 'steel');
    for (let x = 2; x < width; x += 17) {
      screen.rect(x, height - 11 + (x % 3) * 3, 7, 2, 'coal');
      screen.rect(x + 1, height - 9 + (x % 3) * 3, 6, 1, 'steel');
    }
    screen.sprite(astronaut, width - 56, height - 34);
  },
};

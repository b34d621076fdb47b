import { prop, type LookArt } from '../look.ts';
import { hills, scatter, twinkle, wash } from '../scenery.ts';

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
  paintScenery(surface) {
    const { width, height } = surface;
    surface.clear('night');
    wash(surface, 'violet', 0, 0.35);
    scatter(surface, 150, (x, y, index) => {
      if (index % 8 === 0) twinkle(surface, x, y, index % 16 ? 'yellow' : 'cyan');
      else surface.rect(x, y, 1, 1, 'steel', index % 2 ? 0.5 : 1);
    });
    surface.disc(width - 10, height - 32, 20, 'navy');
    surface.disc(width - 13, height - 35, 16, 'blue');
    surface.disc(width - 19, height - 41, 6, 'green');
    surface.disc(width - 7, height - 33, 4, 'green');
    hills(surface, 20, 3, 'slate', 'steel');
    for (let x = 2; x < width; x += 17) {
      surface.rect(x, height - 11 + (x % 3) * 3, 7, 2, 'coal');
      surface.rect(x + 1, height - 9 + (x % 3) * 3, 6, 1, 'steel');
    }
    surface.sprite(astronaut, width - 56, height - 34);
  },
};

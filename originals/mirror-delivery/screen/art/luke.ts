import type { Sprite } from '../../../shared/game.ts';
import { draw, lower } from './drawing.ts';

const cap = `
  ....bbbbb.....
  ...bzzbbbb
  ...bzbbbywb
  ...nnnnnnnnnn`;

const faces = {
  calm: `
    ...llttttt
    ...lfffkfkf
    ...tfffkfkff
    ....tfqffff
    .....tffll`,
  blink: `
    ...llttttt
    ...lfffffff
    ...tffllfllf
    ....tfqffff
    .....tffll`,
  strained: `
    ...llttttt
    ...lffkkfkk
    ...tqqffffff
    ....tffwwwf
    .....tffff`,
  aghast: `
    ...llwwtww
    ...lfwkfwkf
    ...tffffffff
    ....tffaaaf
    .....tfara`,
  glad: `
    ...llttttt
    ...lffkffkf
    ...tfffffffff
    ....tqawwwa
    .....tfarf`,
};

const jacket = lower(
  9,
  `
  ....yynnyy
  ....myyyoy
  ....myyyoy
  ....rrrrrr
  ....yyyyoy
  ....oyyyyo
  ....uuuyuu`,
);

const arms = {
  down: lower(
    10,
    `
    ...yy.....y
    ...yo.....o
    ...yo.....o
    ...yo.....f
    ...ff`,
  ),
  forward: lower(
    10,
    `
    ..ooyyy....ff
    .oo..oyyyyyyff
    .ff...ooooo`,
  ),
  back: lower(
    10,
    `
    ..yyyy....o
    .yyoo.....oof
    .ff........ff
    .ff`,
  ),
  up: `
    .ff........ff
    .ff........ff
    .yy........yo
    .yy
    .yy........yo
    .my........yo
    .my........yo
    .my.........o
    ..yy.......yo
    ..yyy.....yoo
    ...yy.....oo`,
  out: lower(
    6,
    `
    ff..........ff
    ff..........ff
    yy..........yo
    .yyy......yyo
    ..yyy.....oo`,
  ),
};

const legs = {
  stand: `
    ....bbbbbn
    ....bbn.bn
    ....bbn.bn
    ....bbn.bn
    ....wwv.wvv
    ....rrrrarra`,
  reach: `
    ....bbbbbb
    ...nnn.bbbb
    .vnnn....bbb
    avnn......bww
    aa........wwrr
    ..........rr`,
  pass: `
    ....bbbbbn
    ....nbbbnnn
    ..vnnbbbnn
    ..av.bbb
    ..a..wwv
    .....rrrr`,
  push: `
    ....bbbbnn
    ...bbb.nnnn
    .wbbb....nnn
    rwbb......nvv
    rr........vvaa
    ..........aa`,
  lift: `
    ....bbbbbb
    .....nnbbbb
    .....nnwbb
    .....nrww
    .....vrr
    .....aaaa`,
  tuck: `
    ....bbbbbbbb
    ...nnn..bbbb
    ..vnn....ww
    ..av.....rrr
    ..a
    .`,
  buckle: `
    ...bbbbbbbb
    ..bbn....bbn
    ..bbn....bbn
    ...bbn..bbn
    ...wwv..wvv
    ..rrrr..arra`,
};

const climbing = `
  .ff..bbbb.....
  .ff.bzzbbb
  .yybbzbbbbb
  .yybbbwwbbb
  .myllllllll
  .myfllllllfff
  .mytllllllfff
  ..yy.llll..yo
  ..yyy.tt..yyo
  ...yyyyyyyyo
  ....myyyyo
  ....myyyyo
  ....rrrrrr
  ....yyyyyo
  ....oyyyyo
  ....uuuuuu
  ...bbbbbbn
  ...bbn..bn
  ...wwv..bn
  ...rrr..bn
  ........wv
  ........rrr`;

function pose(face: keyof typeof faces, arm: keyof typeof arms, leg: keyof typeof legs): Sprite {
  return draw(lower(16, legs[leg]), jacket, arms[arm], cap + faces[face]);
}

const stride = ['reach', 'pass', 'push', 'lift'] as const;
const swing = ['back', 'down', 'forward', 'down'] as const;

/** Each is a list of frames, facing right. */
export const luke = {
  stand: [pose('calm', 'down', 'stand'), pose('blink', 'down', 'stand')],
  run: stride.map((leg, frame) => pose('calm', swing[frame] ?? 'down', leg)),
  jump: [pose('calm', 'forward', 'tuck'), pose('calm', 'out', 'reach')],
  climb: [draw(climbing)],
  hold: [pose('calm', 'up', 'stand'), pose('strained', 'up', 'buckle')],
  carry: stride.map((leg) => pose('calm', 'up', leg)),
  heave: stride.map((leg) => pose('strained', 'up', leg)),
  aghast: [pose('aghast', 'out', 'buckle'), pose('aghast', 'up', 'buckle')],
  cheer: [pose('glad', 'out', 'stand'), pose('glad', 'up', 'tuck')],
};

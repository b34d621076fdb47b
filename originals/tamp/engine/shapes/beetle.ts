import { mirrored, overlaid, shape, type Walks } from './shape.ts';

const front = `
  ....kkk..kkk....
  ....kmykkyok....
  ...kkkkyokkkk...
  ..kgllkmokggPk..
  .kglwlkyokggPPk.
  .klkkkkyokkkkPk.
  .kkwwwwyowwwwkk.
  .kgwwkwggwkwwPk.
  .kgwwkwggwkwwPk.
  .kPgwwwggwwwPPk.
  ..kPggggggggPk..
  ...kkPkkkkPkk...`;

const back = `
  ....kkk..kkk....
  ....kmykkyok....
  ....kkkyokkk....
  ...kgllgPggPk...
  ..kglwlgPlggPk..
  .kglwlggPlggPPk.
  .kgllgggPgggPPk.
  .kglggggPgggPPk.
  .kggggggPggPPPk.
  .kPgggggPgPPPPk.
  ..kPPggPPPPPPk..
  ...kkkkkkkkkk...`;

const profile = `
  ...........kk.kk
  ...........kmkyk
  ....kkkkk...kyok
  ..kkglllgkk.kyok
  .kglwlggggPkkyok
  .klwlggggPkkyook
  kgllgggggkwwwwk.
  kggggggggkwwkwgk
  kPggggggPkwwkwgk
  kPPPgggPPkwwwwPk
  .kPPPPPPPPkgPPk.
  ..kkkkkkkkkkkk..`;

const legsLevel = `
  ..t.t......t.t..
  .t..tt....tt..t.`;

const legsReaching = `
  ..t.t.....tt.tt.
  .t..tt..........`;

const profileLegs = [
  '..t...t...t..... ..tt..tt..tt....',
  '.t....t....t.... tt...tt.....tt..',
  '..t...t...t..... ..tt..tt..tt....',
  '...t..t..t...... ...tt..ttt......',
];

const legs = [shape(legsLevel), shape(legsReaching), shape(legsLevel), mirrored(shape(legsReaching))];
const room = '................ ................';
const right = profileLegs.map((each) => shape(profile, each));

export const beetle: Walks = {
  up: legs.map((each) => overlaid(each, shape(back, room))),
  right,
  down: legs.map((each) => overlaid(each, shape(front, room))),
  left: right.map(mirrored),
};

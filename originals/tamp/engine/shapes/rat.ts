import { mirrored, overlaid, shape, swayed, type Shape, type Walks } from './shape.ts';

const profile = `
  ........kkk.....
  .......kpppk....
  ....kkkkpMpkk...
  ...kvvvekppvvk..
  ..kvveeeevvvvvk.
  ..kveeeeeeevrvvk
  ..keeeeeeeeeeevp
  ..kaeeeeaaeekwkk
  ..kaaeeaaakkkwk.`;

const profileLegs = [
  '...kaakkaak..k.. ...kppkkppk.....',
  '..kaakkkkaak.k.. .kppk....kppk... ................',
  '...kaakkaak..k.. ....kppkppk.....',
  '...kkaaaakk..k.. .....kpppk...... ................',
];

const profileTail = shape(`
  .pp.............
  p...............
  p...............
  p...............
  .p..............
  .p..............
  ${'................ '.repeat(4)}`);

const front = `
  ......kkkk......
  .....keeaak.....
  ..kkkeeeaaakkk..
  .kpppkeaaakpppk.
  .kpMpvvvvvepMpk.
  .kppvvvvvveeppk.
  ..kkvkvvvvkekk..
  ...kvrkvvkrek...
  .v.kevvvveeak.v.
  ..vvkevvveakvv..
  .v..kkeppakk..v.`;

const frontFeet = `
  ...kppkwwkakk...
  ....kk.kkkppk...`;

const back = `
  .......kk.......
  ..kkk.kvvk.kkk..
  .keeekvveekeeak.
  .kepevveeeeapak.
  ..kkkvvveeakkk..
  ...kvvveeeeak...
  ...kvveeeeeak...
  ...keeeeeeaak...
  ...kaeeeeaaak...`;

const backFeet = `
  ..kppaappaakk...
  ...kkkkppkkppk..
  ........p..kk...
  .........p......
  .........p......
  .......pp.......`;

const frontTail = shape(`
  .........pp.....
  ........p.......
  ........p.......
  ${'................ '.repeat(13)}`);

/** Steps with one foot and then the other, by mirroring all but the body. */
function trot(body: string, feet: string, tail = shape()): Shape[] {
  const limbs = overlaid(tail, shape(feet));
  const whole = shape(body, feet.replace(/[^\s]/g, '.'));
  const sway = (rows: Shape, lean: number): Shape => swayed(rows, (y) => (y < 2 || y > 12 ? lean : 0));
  return [limbs, sway(limbs, -1), mirrored(limbs), sway(mirrored(limbs), 1)].map((each) =>
    overlaid(each, whole),
  );
}

const right = profileLegs.map((legs, frame) =>
  overlaid(
    swayed(profileTail, (y) => (y < 9 ? frame % 2 : 0)),
    shape(profile, legs),
  ),
);

export const rat: Walks = {
  up: trot(back, backFeet),
  right,
  down: trot(front, frontFeet, frontTail),
  left: right.map(mirrored),
};

import { mirrored, overlaid, shape, swayed, type Shape, type Walks } from './shape.ts';

const profile = `
  ........kkk.....
  .......kpppk....
  ....kkkkpMpkk...
  ...kwwwvkppwwk..
  ..kwwvvvvwwwwwk.
  ..kwvvvvvvvwrwwk
  ..kvvvvvvvvvvvwp
  ..kevvvveevvkmkk
  ..keevveeekkkmk.`;

const profileLegs = [
  '...keekkeek..k.. ...kppkkppk.....',
  '..keekkkkeek.k.. .kppk....kppk... ................',
  '...keekkeek..k.. ....kppkppk.....',
  '...kkeeeekk..k.. .....kpppk...... ................',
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
  .....kvveek.....
  ..kkkvvveeekkk..
  .kpppkveeekpppk.
  .kpMpwwwwwvpMpk.
  .kppwwwwwwvvppk.
  ..kkwkwwwwkvkk..
  ...kwrkwwkrvk...
  .w.kvwwwwvvek.w.
  ..wwkvwwwvekww..
  .w..kkvppekk..w.`;

const frontFeet = `
  ...kppkmmkekk...
  ....kk.kkkppk...`;

const back = `
  .......kk.......
  ..kkk.kwwk.kkk..
  .kvvvkwwvvkvvek.
  .kvpvwwvvvvepek.
  ..kkkwwwvvekkk..
  ...kwwwvvvvek...
  ...kwwvvvvvek...
  ...kvvvvvveek...
  ...kevvvveeek...`;

const backFeet = `
  ..kppeeppeekk...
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

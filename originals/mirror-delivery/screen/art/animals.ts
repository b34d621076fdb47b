import { draw, lower } from './drawing.ts';

const crowBody = lower(
  4,
  `
  ............sss......
  ...........scccc
  ...........ccwwcyy
  ss....sssssccwkcyyyy
  ccssssccccccccccoo
  .ccccccccccccccc
  kcckkcccccccccck
  kk...kkccccckkk
  .......kkkkk
  .......o..o`,
);

const wings = {
  up: `
    ..s.s.s
    ..cscscs
    ...cccccs
    ...kcxcccs
    ....kcxccs
    .....kcxccs
    ......kccc
    ......kccc`,
  level: lower(
    5,
    `
    ..sssss
    .sccxxcsss
    ..kkccxxccs
    ....kkkcck`,
  ),
  down: lower(
    8,
    `
    .....kscccsk
    .....scxccs
    ....scxccs
    ...scxccs
    ...scccs
    ..scscs
    ..s.s`,
  ),
};

const dazed = lower(
  3,
  `
  ...........s.s.s
  .
  ............wcw
  ............cwccyyy
  ............wcwc....
  ................oqq
  ................ooo`,
);

const cawing = lower(
  5,
  `
  ..................yy
  ................yyy
  ................rr...
  ................ooo`,
);

const pecking = `
  . . . ss
  ccss
  .cccssssss
  kccccccxxcsss
  .kkcccccxxcccs
  ...kccccccccccs
  ....kkccccccwwc
  ......kkkkccwkc
  .......o.o.cccyy
  .......o.o...oyyy
  ......oooo.....yy....`;

const bottom = lower(14, '.');

/** Each is a list of frames, facing right. */
export const crow = {
  fly: [wings.up, wings.level, wings.down, wings.level].map((wing) => draw(bottom, crowBody, wing)),
  dazed: [wings.level, wings.down].map((wing) => draw(bottom, crowBody, wing, dazed)),
  caw: [wings.up, wings.down].map((wing) => draw(bottom, crowBody, wing, cawing)),
  sit: [draw(bottom, crowBody), draw(bottom, pecking)],
};

const catSitting = `
  ..........s....s
  ..........cs..sc
  ..........cqssqc
  ..........cccccc
  ..........ikccik
  .........viiccii.v
  .........sccqqcc
  ........sccccck
  .......scccwwc
  ......sccccwwc
  .....scccccwcc
  .....sccskcccc
  .....cccckckcc
  .....kccwwkwkww`;

const tails = [
  lower(4, '..ss .sc.. .c... .cs.. ..c.. ..cs. ...c. ...c. ...cs ....c'),
  lower(6, 'ss... .cs.. ..c.. .sc.. .c... .c... .cs.. ..ccc'),
];

const catCrouching = lower(
  2,
  `
  ss
  .cs
  ..c
  ..c.sss....s....s
  ..cscccs...cs..sc
  ...cccccss.cqssqc
  ...cccccccscccccc
  ...ccskcccciiccii
  ...ccckccccckcckcv
  ...kcc.kkcccwqqw
  ....cc...kcckkk
  ...wwcw...cwwcww`,
);

const catLeaping = `
  ...............s....s
  ...............cs..sc
  ss.............cqssqc
  .css...........cccccc
  ...cs..ssssssssikccik
  ....cssccccccccciqqicv
  .....ccccccccccccwrw
  ....ccckkkkkcccwkkk
  ..cccck......kcccccww
  wwckk..........kkcww
  w`;

export const cat = {
  sit: tails.map((tail) => draw(catSitting, tail)),
  crouch: [draw(catCrouching)],
  leap: [draw(catLeaping)],
};

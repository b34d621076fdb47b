import { draw, lower } from './drawing.ts';

const body = `
  ....vww.........
  ...vwwww.y
  ...evwwvy
  ....evvy
  ...vwwwwww
  ..vwwwwwwww
  ..vwwvffffww
  ..vwvkkkfkkk
  ..evfkzwkkzw
  ..evfkkkfkkkf
  ...etfqfffffff
  ....tffffaaf
  .....tfffff
  ...qqqwwywq
  ..qwqqqqqqqq
  ..qqqqrqqqrq
  ..rqqrxrqrxx
  ...rrxxxrxxx
  ...xxxxwwwwv
  ..xxxxxwwwwv
  ..xxnxxwwqwwv
  .xxxnxxwwwwwv
  .xxxnxxvwwwvv
  .xxnxxxxvvvxx
  .nnnnnnnnnnnn
  ....tf..tf
  ....tf..tf
  ...qqqq.qqqq`;

const scowl = lower(
  6,
  `
  ......kk..kk
  .
  .........kkk
  .
  .
  ........awwa`,
);

const smile = lower(
  11,
  `
  ........awwa
  .........aa`,
);

const knitting = [
  lower(14, '..............v .......v.....v ........ff.ff .........rrr .........rmr .........rrr'),
  lower(14, '.......v ........v.....v ........ff.ffv .........rrr .........mrm .........rrr'),
];

const waving = [
  lower(
    8,
    '..............ff ..............ff ..............qq .............qq ............qqr ...........qqr',
  ),
  lower(10, '. . . ............q.ff ............qqff'),
];

/** Each is a list of frames, facing right. The gun is drawn apart, so that it can point anywhere. */
export const granny = {
  knit: knitting.map((hands) => draw(body, hands)),
  aim: [draw(body, scowl)],
  cheer: waving.map((arm) => draw(body, smile, arm)),
};

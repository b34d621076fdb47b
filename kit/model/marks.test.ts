import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarks, thin, ticksAround, type Mark } from './marks.ts';
import { createRange } from './range.ts';

const decibels = createRange({ min: -70, max: 6, middle: -12 });
const percent = createRange({ min: 0, max: 100 });

test('marks are read in any order, with or without a text, and follow the taper', () => {
  const { marks, faults } = parseMarks('6:+6, 0:,−12, -70:−∞, -40:1:4,', decibels);
  expect(marks.map(({ value, text }) => `${value}=${text}`)).toEqual([
    '-70=−∞',
    '-40=1:4',
    '-12=−12',
    '0=',
    '6=+6',
  ]);
  expect(marks[2]!.position).toBeCloseTo(0.5);
  expect(faults).toEqual([]);
});

test('a mark that is no value in the range is left out, and so are all after the hundredth', () => {
  expect(parseMarks('loud, 0, 99', decibels).faults).toEqual([['marks', 'loud, 0, 99', '0']]);
  expect(parseMarks(Array.from({ length: 500 }, (_, at) => at / 5).join(), percent).marks).toHaveLength(100);
});

test('thinning leaves no collision, keeps the ends, and drops nothing that has room', () => {
  return fc.assert(
    fc.property(fc.array(fc.nat(100), { maxLength: 30 }), fc.integer({ min: 1, max: 30 }), (values, room) => {
      const { marks } = parseMarks([0, 100, ...values].join(), percent);
      const collide = (one: Mark, other: Mark) => one !== other && Math.abs(one.value - other.value) < room;
      const kept = new Set(thin(marks, collide));
      for (const mark of marks) expect([...kept].some((other) => collide(mark, other))).toBe(!kept.has(mark));
      expect([kept.has(marks[0]!), kept.has(marks.at(-1)!)]).toEqual([true, true]);
    }),
    { seed: 15 },
  );
});

test('thinning spreads what is left evenly', () => {
  const { marks } = parseMarks(Array.from({ length: 9 }, (_, at) => at * 10).join(), percent);
  const kept = thin(marks, (one, other) => Math.abs(one.value - other.value) < 25);
  expect(kept.map(({ value }) => value)).toEqual([0, 80, 40]);
});

test('ticks run from end to end, with a major one at each mark', () => {
  const ticks = ticksAround(parseMarks('25:A, 75', percent).marks, 0.25);
  expect(ticks.map(({ position, text }) => `${position}${text ? '!' : ''}`)).toEqual([
    '0',
    '0.25!',
    '0.5',
    '0.75!',
    '1',
  ]);
});

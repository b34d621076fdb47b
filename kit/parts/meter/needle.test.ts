import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRange } from '../../model/range.ts';
import { plainMarks } from './meter.scale.ts';
import { swing, type Swing } from './needle.ts';

function path(from: number, target: number, rate: number, seconds: number) {
  let state: Swing = { position: from, speed: 0 };
  return Array.from({ length: seconds * rate }, () => (state = swing(state, target, 1 / rate)).position);
}

test('it lags, swings a little past its reading, and is within 2% of it after 0.4 s', () => {
  const positions = path(0, 0.7, 100, 1);
  expect(positions[2]).toBeLessThan(0.1);
  expect(Math.max(...positions)).toBeGreaterThan(0.71);
  expect(Math.max(...positions)).toBeLessThan(0.74);
  expect(Math.abs(positions[39]! - 0.7)).toBeLessThan(0.014);
});

test('it takes the same path at any frame rate', () => {
  expect(path(0.9, 0.2, 30, 0.2).at(-1)).toBeCloseTo(path(0.9, 0.2, 240, 0.2).at(-1)!, 9);
});

test('it stays between its pins, and comes exactly to rest within a second', async () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  await fc.assert(
    fc.property(share, share, fc.integer({ min: 1, max: 240 }), (from, target, rate) => {
      const positions = path(from, target, rate, 1);
      expect(Math.max(...positions.map((position) => Math.abs(position - 0.5)))).toBeLessThan(0.526);
      expect(positions.at(-1)).toBe(target);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test.each([
  [0, 100, '0 20 40 60 80 100'],
  [-20, 3, '−20 −15 −10 −5 0 3'],
  [0, 1, '0 0.2 0.4 0.6 0.8 1'],
  [5, 5, '5'],
])('with no marks, a scale from %d to %d prints %s', (min, max, texts) => {
  expect(
    plainMarks(createRange({ min, max }))
      .map(({ text }) => text)
      .join(' '),
  ).toBe(texts);
});

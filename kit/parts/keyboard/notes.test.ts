import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, nameOf, readNotes } from './notes.ts';

test('notes have their names', () => {
  expect([0, 21, 60, 61, 70, 127].map(nameOf)).toEqual(['C-1', 'A0', 'C4', 'C♯4', 'A♯4', 'G9']);
});

test('a piano has 52 white keys and 36 black', () => {
  expect(layOut(21, 108).filter(({ sharp }) => sharp)).toHaveLength(36);
  expect(layOut(21, 108)[0].width).toBeCloseTo(1 / 52);
});

test('any range fills the width, in order', () =>
  fc.assert(
    fc.property(fc.nat(127), fc.nat(127), (one, other) => {
      const keys = layOut(Math.min(one, other), Math.max(one, other));
      expect(keys[0].left).toBe(0);
      expect(keys.at(-1).left + keys.at(-1).width).toBeCloseTo(1);
      expect(keys.every(({ left }, index) => index === 0 || left > keys[index - 1].left)).toBe(true);
    }),
    { seed: 1 },
  ));

test('notes are read from an array, a set or text, less what is no note', () => {
  for (const given of [[60, 64], new Set([60, 64]), '60 64', '[60, 64]', '60,-1,1.5,128,x,64']) {
    expect(readNotes(given)).toEqual([60, 64]);
  }
  expect([null, undefined, true, {}].flatMap(readNotes)).toEqual([]);
});

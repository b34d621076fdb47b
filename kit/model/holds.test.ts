import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Holds } from './holds.ts';

test('each thing goes down and comes up in turn, and is down while anyone holds it', () => {
  const move = fc.tuple(fc.nat(3), fc.uniqueArray(fc.nat(4), { maxLength: 2 }));
  return fc.assert(
    fc.property(fc.array(move), (moves) => {
      const down = new Set();
      const holds = new Holds((thing, isDown) => {
        expect(down.has(thing)).toBe(!isDown);
        down[isDown ? 'add' : 'delete'](thing);
      });
      const held = new Map();
      for (const [holder, things] of moves) {
        holds.set(holder, things);
        expect(down).toEqual(new Set([...held.set(holder, things).values()].flat()));
      }
    }),
    { seed: 1 },
  );
});

test('a listener that lets go in mid-slide starts nothing more', () => {
  const seen = [];
  const holds = new Holds((thing, isDown) => {
    seen.push([thing, isDown]);
    if (!isDown) holds.set('finger', []);
  });
  holds.set('finger', ['a']);
  holds.set('finger', ['b']);
  expect(seen).toEqual([
    ['a', true],
    ['a', false],
  ]);
});

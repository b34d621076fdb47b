import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRange } from '../../tests/support/ranges.ts';
import { createRange, valueAfterKey } from './range.ts';
import { createEndlessRange } from './rotary.ts';

const seeded = { seed: 15, numRuns: 400 };
const position = fc.double({ min: 0, max: 1, noNaN: true });

describe('on every taper', () => {
  test('a value comes back from its position, and positions keep their order', () => {
    return fc.assert(
      fc.property(anyRange(), position, position, (range, one, other) => {
        const value = range.valueAt(one);
        expect(range.valueAt(range.positionOf(value))).toBe(value);
        expect((range.valueAt(other) - value) * (other - one)).toBeGreaterThanOrEqual(-0);
      }),
      seeded,
    );
  });

  test('without steps, a position comes back from its value', () => {
    return fc.assert(
      fc.property(anyRange({ stepless: true }), fc.integer({ min: 5, max: 100 }), (range, percent) => {
        expect(range.positionOf(range.valueAt(percent / 100))).toBeCloseTo(percent / 100, 5);
      }),
      seeded,
    );
  });

  test('a value is always on a step and in range, however it was reached', () => {
    const wild = fc.double({ min: -1e6, max: 1e6, noNaN: true });
    return fc.assert(
      fc.property(
        anyRange(),
        wild,
        position,
        fc.integer({ min: -30, max: 30 }),
        (range, given, at, strides) => {
          const snapped = range.snap(given);
          for (const value of [
            snapped,
            range.valueAt(at),
            range.stepped(snapped, strides),
            range.defaultValue,
          ]) {
            expect(value).toBeGreaterThanOrEqual(range.min);
            expect(value).toBeLessThanOrEqual(range.max);
            const steps = range.step && (value - range.min) / range.step;
            expect(steps).toBeCloseTo(Math.round(steps), 6);
            expect(range.snap(value)).toBe(value);
          }
        },
      ),
      seeded,
    );
  });

  test('an arrow key moves it the right way, unless it is at that end', () => {
    return fc.assert(
      fc.property(anyRange(), position, fc.constantFrom(1, -1), (range, at, way) => {
        const value = range.valueAt(at);
        const isAtEnd = value === range.valueAt(way > 0 ? 1 : 0);
        expect(Math.sign(range.stepped(value, way) - value)).toBe(isAtEnd ? 0 : way);
      }),
      seeded,
    );
  });
});

test('on a log taper equal travel is an equal ratio, and an arrow is a hundredth of it or one step', () => {
  const range = createRange({ min: 20, max: 20_000, step: 1, taper: 'log', middle: 50 });
  expect([0, 1 / 3, 2 / 3, 1].map(range.valueAt)).toEqual([20, 200, 2000, 20_000]);
  expect([valueAfterKey(range, 2000, 'ArrowUp'), valueAfterKey(range, 200, 'PageUp')]).toEqual([2143, 399]);
  expect(createRange({ min: 1, max: 1000, step: 1, taper: 'log' }).stepped(1, 1)).toBe(2);
});

test('the middle lies at half travel, and is where it rests', () => {
  const range = createRange({ min: -70, max: 6, step: 0.1, middle: -15 });
  expect([range.valueAt(0.5), range.defaultValue]).toEqual([-15, -15]);
});

test.each([
  [{ min: 0, max: 100, taper: 'log' }, ['taper', 'log', 'linear']],
  [{ min: 0, max: 100, middle: 100 }, ['middle', 100, 50]],
] as const)('%o is at fault, and linear', (options, fault) => {
  const range = createRange(options);
  expect([range.faults, range.valueAt(0.25)]).toEqual([[fault], 25]);
});

test('an endless range counts turns, and has no Home or End', () => {
  const range = createEndlessRange(0.1, 24);
  expect([range.valueAt(-2.5), range.stepped(0.2, 1), valueAfterKey(range, 0, 'End')]).toEqual([
    -6,
    0.3,
    undefined,
  ]);
});

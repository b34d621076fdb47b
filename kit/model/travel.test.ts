import { expect, test } from 'vitest';
import { createRange } from './range.ts';
import { startTravel } from './travel.ts';

const range = createRange({ min: -100, max: 100, step: 0.1 });

test('it catches on the origin in passing, and is where it would have been once past', () => {
  const travel = startTravel(range, { from: 0.444 }, 0);
  expect(Array.from({ length: 6 }, () => travel(0.015, false))).toEqual([-8.2, -5.2, 0, 0, 0, 6.8]);
});

test('a fine movement can stop just beside the origin, and is not then snatched back', () => {
  const travel = startTravel(range, { from: 0.45 }, 0);
  expect([travel(0.04, false), travel(0.05, true), travel(0.005, false)]).toEqual([0, 1, 2]);
});

test('past an end, a knob comes back at once and a fader waits for the pointer', () => {
  const backFromPastTheEnd = (overshoots: boolean) => {
    const travel = startTravel(range, { from: 0.9, overshoots });
    travel(0.3, false);
    return travel(-0.1, false);
  };
  expect([backFromPastTheEnd(false), backFromPastTheEnd(true)]).toEqual([80, 100]);
});

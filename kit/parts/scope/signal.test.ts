import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { spectrumOf, traceOf } from './signal.ts';

const wave = (samples: ArrayLike<number>) => ({ samples, low: -1, high: 1 });
const seeded = { seed: 9, numRuns: 100 };

test('a trace clips at the screen, and takes what is not a number for silence', () => {
  expect(traceOf(wave([-1, 0.5, 7, NaN, -Infinity]), 100, false)).toEqual([0, 0.75, 1, 0.5, 0]);
  expect(traceOf(wave([]), 100, false)).toEqual([0.5, 0.5]);
});

test('no click is lost from a long trace or a spectrum, wherever it falls', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 4096 }),
      fc.nat(),
      fc.integer({ min: 1, max: 256 }),
      (length, at, room) => {
        const samples = new Float32Array(length).fill(-1);
        samples[at % length] = 1;
        const [trace, bars] = [traceOf(wave(samples), room, false), spectrumOf(wave(samples), room)];
        expect(trace).toContain(1);
        expect(trace.length).toBeLessThanOrEqual(2 * room);
        expect(bars.filter((height) => height === 1)).toHaveLength(1);
        expect(bars).toHaveLength(Math.min(room, length));
      },
    ),
    seeded,
  );
});

test('each octave of a spectrum gets about as many bars', () => {
  const barOf = (bin: number) =>
    spectrumOf(wave(Array.from({ length: 1024 }, (_, at) => (at === bin ? 1 : -1))), 40).indexOf(1);
  const [low, middle, high] = [barOf(32), barOf(128), barOf(512)];
  expect(Math.abs(high - middle - (middle - low))).toBeLessThanOrEqual(1);
});

test('with a trigger, a wave stands still whatever its phase', async () => {
  const sine = (phase: number) => wave(Array.from({ length: 1024 }, (_, at) => Math.sin(at / 20 + phase)));
  const still = traceOf(sine(0), 400, true);
  await fc.assert(
    fc.property(fc.double({ min: 0, max: 7, noNaN: true }), (phase) => {
      const gaps = traceOf(sine(phase), 400, true).map((height, at) => Math.abs(height - still[at]!));
      expect(Math.max(...gaps)).toBeLessThan(0.03);
    }),
    seeded,
  );
});

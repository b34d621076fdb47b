import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRange } from '../../tests/support/ranges.ts';
import { createRange } from './range.ts';
import { formatValue, parseValue } from './readout.ts';

const wide = createRange({ min: -100, max: 20_000, step: 0.1 });

test('what the readout prints it also reads', () => {
  const unit = fc.constantFrom(
    '',
    'Hz',
    'kHz',
    'dB',
    'ms',
    'm',
    'µs',
    '%',
    '°C',
    'K',
    'e',
    '1/min',
    'dB/oct',
    '×',
  );
  return fc.assert(
    fc.property(anyRange(), fc.double({ min: 0, max: 1, noNaN: true }), unit, (range, position, name) => {
      const value = range.valueAt(position);
      const printed = formatValue(value, range, name);
      const read = parseValue(printed, range, name);
      // Without a step it prints four figures, and reads those.
      if (range.step) expect(read).toBe(value);
      else
        expect(Math.abs(read - value)).toBeLessThanOrEqual(
          Math.max(Math.abs(value), range.max - range.min) / 2000,
        );
    }),
    { seed: 15, numRuns: 600 },
  );
});

test.each([
  [-6, 'dB', '−6.0 dB'],
  [21.5, '°C', '21.5°C'],
  [50, '%', '50.0%'],
  [-0.01, '', '0.0'],
])('prints %d in %s', (value, unit, printed) => {
  expect(formatValue(value, wide, unit)).toBe(printed);
});

test.each([
  ['1.5k', 'Hz', 1500],
  ['1,5k', 'Hz', 1500],
  [' 1.5 kHz ', 'Hz', 1500],
  ['1.1KHZ', 'Hz', 1100],
  ['1.5k', 'kHz', 1.5],
  ['-6 dB', 'dB', -6],
  ['−6db', 'dB', -6],
  ['+.5', 'dB', 0.5],
  ['250 ms', 's', 0.25],
  ['250ms', 'ms', 250],
  ['5 us', 's', 0.000005],
  ['４４０', 'Hz', 440],
  ['1,500', '', 1500],
  ['25,500', '', 25.5],
  ['0,500', '', 0.5],
])('reads "%s" on a scale of %s', (typed, unit, value) => {
  expect(parseValue(typed, wide, unit)).toBe(value);
});

test.each(['', ' ', 'loud', '-', '.', '1.2.3', '5 dB', '5kk', '1e999', '0x10', 'Hz', '1 2'])(
  '"%s" is nonsense on a scale of Hz',
  (typed) => expect(parseValue(typed, wide, 'Hz')).toBeNaN(),
);

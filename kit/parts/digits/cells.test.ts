import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, showable } from './cells.ts';
import { glyphs } from './glyphs.ts';

/** Each figure by the segments that it lights. */
const figures: Record<string, string> = {
  abcdef: '0',
  bc: '1',
  abdeg: '2',
  abcdg: '3',
  bcfg: '4',
  acdfg: '5',
  acdefg: '6',
  abc: '7',
  abcdefg: '8',
  abcdfg: '9',
  g: '-',
  '': ' ',
  adg: '≡',
  adefg: 'E',
  eg: 'r',
  abfg: '°',
  adef: 'C',
};

function read(value: string | number, length: number, pad = false) {
  return layOut(showable(value)!, length, pad)
    .map(
      ({ segments, mark }) =>
        figures['abcdefg'.replace(/./g, (name, bit) => ((segments >> bit) & 1 ? name : ''))] + mark,
    )
    .join('');
}

test.each([
  [1234567890, 0, false, '1234567890'],
  [7, 3, false, '  7'],
  [7, 3, true, '007'],
  [-7, 4, true, '-007'],
  [-7, 4, false, '  -7'],
  ['−7', 0, false, '-7'],
  ['+7', 1, false, '7'],
  ['9:05', 4, true, '09:05'],
  ['.5', 0, false, ' .5'],
  [3.14159, 4, false, '3.142'],
  [0.1 + 0.2, 3, false, '0.30'],
  [-0.001, 2, false, '0.0'],
  [1e-7, 0, false, '0.0000001'],
  [99.96, 3, false, '100'],
  [999.6, 3, false, '≡≡≡'],
  [-100, 3, false, '≡≡≡'],
  [1e21, 6, false, '≡≡≡≡≡≡'],
  ['21.5°C', 0, false, '21.5°C'],
  ['21,5', 4, false, ' 21,5'],
  ['21,56', 3, false, '21,6'],
  ['21.56°C', 4, false, '22°C'],
  ['1,000', 3, false, '≡≡≡'],
  ['Err', 4, true, ' Err'],
  ['', 2, true, '  '],
])('%s in %i cells (padded: %s) shows "%s"', (value, length, pad, shown) => {
  expect(read(value, length, pad)).toBe(shown);
});

test.each([NaN, Infinity, '1;000', 'wow'])('%s cannot be shown', (value) => {
  expect(showable(value)).toBeUndefined();
});

test('a number shows as itself to the last place shown, or as an overflow', async () => {
  await fc.assert(
    fc.property(
      fc.double({ min: -1e9, max: 1e9, noNaN: true }),
      fc.integer({ min: 2, max: 12 }),
      fc.boolean(),
      (value, length, pad) => {
        const shown = read(value, length, pad);
        expect(shown.replace('.', '')).toHaveLength(length);
        if (shown.includes('≡')) expect(value.toFixed(0).length).toBeGreaterThan(length);
        else
          expect(Math.abs(Number(shown) - value)).toBeLessThanOrEqual(
            0.501 / 10 ** (shown.split('.')[1]?.length ?? 0),
          );
      },
    ),
    { seed: 3, numRuns: 500 },
  );
});

function readFourteen(value: string | number, length = 0, pad = false) {
  const characters = new Map(Array.from(glyphs[14], ([character, segments]) => [segments, character]));
  const cells = layOut(showable(value, 14)!, length, pad, 14);
  return cells.map(({ segments, mark }) => characters.get(segments)! + mark).join('');
}

test('in fourteen segments only O and 0 look alike, and each letter and figure has a shape', () => {
  expect(new Set(glyphs[14].values()).size).toBe(glyphs[14].size - 1);
  for (const text of ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123456789'])
    expect(readFourteen(text)).toBe(text.replace('0', 'O'));
});

test.each([
  ['Cutoff', 8, false, 'CUTOFF  '],
  ['1.2 kHz', 8, false, '  1.2 KHZ'],
  ['+6', 4, true, '+006'],
  ['Größe', 0, false, 'GROSSE'],
  ['20 µs', 0, false, '20 µS'],
  ['Go!', 0, false, 'GO !'],
  ['Too long', 4, false, '≡≡≡≡'],
])('in fourteen segments, %s in %i cells (padded: %s) shows "%s"', (value, length, pad, shown) => {
  expect(readFourteen(value, length, pad)).toBe(shown.replaceAll('0', 'O'));
});

test.each([NaN, -Infinity, '音量', 'a\nb'])('fourteen segments cannot show %s', (value) => {
  expect(showable(value, 14)).toBeUndefined();
});

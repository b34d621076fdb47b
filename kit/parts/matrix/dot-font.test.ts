import { expect, test } from 'vitest';
import { fontRows, textColumns } from './dot-font.ts';

const characters = Array.from(`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.,:;!?'"-_+=*/()<>%#&° `);

test('a column is a mask with bit 0 at the top, and letters are one column apart', () => {
  expect(textColumns('L.')).toEqual([0b1111111, 0b1000000, 0b1000000, 0b1000000, 0, 0b1000000]);
  expect(textColumns('')).toEqual([]);
});

test('no two characters look alike, or like the box for an unknown one, and all fit the rows', () => {
  const shapes = [...characters, '☃'].map((character) => textColumns(character));
  expect(new Set(shapes.map(String)).size).toBe(characters.length + 1);
  expect(Math.max(...shapes.flat())).toBeLessThan(2 ** fontRows);
});

test('any three figures take 14 columns', () => {
  for (let figure = 0; figure < 10; figure++) expect(textColumns(String(figure).repeat(3))).toHaveLength(14);
});

test('small letters, accents and curly apostrophes become plain capitals', () => {
  expect(textColumns('l’été\tlà')).toEqual(textColumns("L'ETE LA"));
});

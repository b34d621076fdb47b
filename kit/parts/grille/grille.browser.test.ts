import { expect, test } from 'vitest';
import { photograph } from '../../../tests/support/pixels.ts';
import { place } from '../../../tests/support/workbench.ts';

test.each([
  ['holes', 10],
  ['slots', 1],
])('a row of %s has %i whole openings across 74 px', async (pattern, count) => {
  const { root, one } = await place(
    `<dt-grille pattern="${pattern}" style="width: 74px; height: 21px"></dt-grille>`,
  );
  const picture = await photograph(root);
  const { left, top } = one('dt-grille').getBoundingClientRect();
  const row = Array.from({ length: 74 }, (_, x) =>
    picture.at(left + x, top + 10)[0] < 128 ? '#' : '.',
  ).join('');
  expect(row).toMatch(new RegExp(`^(\\.+#+){${count}}\\.+$`));
});

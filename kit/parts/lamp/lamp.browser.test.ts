import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { photograph } from '../../../tests/support/pixels.ts';
import { partOf, place, pointIn } from '../../../tests/support/workbench.ts';

test.each([
  ['label="Power"', 'Power: off'],
  ['label="Power" blink', 'Power: off'],
  ['label="Power" color="red" blink', 'Power: red, blinking'],
  ['label="Battery" color="amber" status="charging"', 'Battery: charging'],
  ['color="green"', 'green'],
])('[%s] is read out as "%s"', async (attributes, name) => {
  await place(`<dt-lamp ${attributes}></dt-lamp>`);
  await expect.element(page.getByRole('img', { name, exact: true })).toBeInTheDocument();
});

test('has a hot core when tactile, and is one flat colour when quiet', async () => {
  const { root, all } = await place(
    '<dt-lamp color="red"></dt-lamp> <dt-lamp color="red" data-volume="quiet"></dt-lamp>',
  );
  const picture = await photograph(root);
  const [tactile, quiet] = all('dt-lamp').map((lamp) => {
    const { x, y } = pointIn(partOf(lamp, 'lens'), 0.5, 0.45);
    return picture.at(x, y);
  });
  expect(tactile![1]).toBeGreaterThan(200);
  expect(quiet).toEqual([255, 74, 58]);
});

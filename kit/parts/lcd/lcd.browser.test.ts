import { expect, test } from 'vitest';
import { place } from '../../../tests/support/workbench.ts';

test('prints in its own ink, and ghosts what is marked', async () => {
  const { all } = await place('<dt-lcd><span>AM</span><span data-ghost>FM</span></dt-lcd>');
  expect(all('span').map((span) => [getComputedStyle(span).color, getComputedStyle(span).opacity])).toEqual([
    ['rgb(27, 35, 22)', '1'],
    ['rgb(27, 35, 22)', '0.13'],
  ]);
});

import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { place, recordWarnings } from '../../../tests/support/workbench.ts';

test.each([
  ['value="40"', 4, '40'],
  ['value="3" max="8" segments="8"', 3, '3'],
  ['value="0" min="-1" max="1" segments="4"', 2, '0'],
  ['value="900"', 10, '100'],
  ['value="-9"', 0, '0'],
  ['value="5" min="5" max="5"', 0, '5'],
])('[%s] lights %i segments and reads %s', async (attributes, lit, reading) => {
  recordWarnings();
  await place(`<dt-bar label="Charge" ${attributes}></dt-bar>`);
  const meter = page.getByRole('meter', { name: 'Charge' }).element();
  const shown = [...meter.children].filter((segment) => getComputedStyle(segment).opacity === '1');
  expect([shown.length, meter.ariaValueNow]).toEqual([lit, reading]);
});

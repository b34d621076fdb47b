import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { partOf, place, recordWarnings } from '../../../tests/support/workbench.ts';

test('is read out as its value, without padding and even in overflow', async () => {
  await place(
    '<dt-digits label="Score" value="7" length="3" pad></dt-digits><dt-digits value="12345" length="2"></dt-digits>',
  );
  expect(
    page
      .getByRole('img')
      .elements()
      .map((image) => image.ariaLabel),
  ).toEqual(['Score: 7', '12345']);
});

test('is as tall as its font size, and keeps its width as the value changes', async () => {
  const digits = (await place('<dt-digits value="1" length="3" style="font-size: 18px"></dt-digits>')).one(
    'dt-digits',
  );
  const segments = (part: string) => partOf(digits, part).getAttribute('d')!.split('M').length - 1;
  const width = digits.offsetWidth;
  expect([digits.offsetHeight, segments('lit'), segments('unlit')]).toEqual([18, 2, 19]);
  digits.value = -8.8;
  await digits.updateComplete;
  expect([digits.offsetWidth, segments('lit'), segments('unlit')]).toEqual([width, 16, 6]);
});

test('shows words in fourteen segments, and reads them out as they were typed', async () => {
  const warnings = recordWarnings();
  const digits = (await place('<dt-digits segments="14" value="Mix"></dt-digits>')).one('dt-digits');
  const segments = (part: string) => partOf(digits, part).getAttribute('d')!.split('M').length - 1;
  expect([segments('lit'), segments('unlit'), partOf(digits, 'figures').ariaLabel]).toEqual([14, 28, 'Mix']);
  expect(warnings).toEqual([]);
});

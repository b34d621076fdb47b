import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { click, entriesOf, partOf, place } from '../../../tests/support/workbench.ts';

test('its printed label names it and works it, and it sends "on"', async () => {
  const { one } = await place('<form><dt-switch name="sound">Sound</dt-switch></form>');
  await click(partOf(one('dt-switch'), 'label'));
  await expect.element(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
  expect(entriesOf(one('form'))).toEqual(['sound=on']);
  await click(partOf(one('dt-switch'), 'thumb'));
  expect(one('dt-switch').checked).toBe(false);
});

test('a button in its label does not work it', async () => {
  const { one } = await place('<dt-switch>Accept <button>terms</button></dt-switch>');
  await click(one('button'));
  expect(one('dt-switch').checked).toBe(false);
});

test('shows a round mark when off and a stroke when on, in a target 44 px high', async () => {
  const { all } = await place('<dt-switch></dt-switch><dt-switch checked></dt-switch>');
  const marks = all('dt-switch').map((toggle) => {
    const { width, height } = getComputedStyle(partOf(toggle, 'track'), '::before');
    return [width, height, toggle.offsetHeight];
  });
  expect(marks).toEqual([
    ['9px', '9px', 44],
    ['2px', '10px', 44],
  ]);
});

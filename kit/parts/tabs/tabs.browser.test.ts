import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { contrast, photograph } from '../../../tests/support/pixels.ts';
import { click, frames, partOf, place, record } from '../../../tests/support/workbench.ts';

const children =
  '<h2>Always</h2><p data-tab="One">1</p><p data-tab="Two" style="display: grid">2</p><p data-tab="Three">3</p>';

async function setUp(attributes = '') {
  const tabs = (await place(`<dt-tabs label="Pages" ${attributes}>${children}</dt-tabs>`)).one('dt-tabs');
  const shown = () =>
    [...tabs.children].filter((child) => child.checkVisibility()).map(({ textContent }) => textContent);
  return { tabs, shown, events: record(tabs, 'input', 'change') };
}

test('a click shows one child, names the panel after it, and leaves the children as they were', async () => {
  const { tabs, shown, events } = await setUp();
  expect(shown()).toEqual(['Always', '1']);
  await click(page.getByRole('tab', { name: 'Two' }).element());
  expect([tabs.selected, shown(), events]).toEqual([1, ['Always', '2'], ['input', 'change']]);
  await expect.element(page.getByRole('tabpanel', { name: 'Two' })).toBeVisible();
  expect(tabs.innerHTML).toBe(children);
});

test.each([
  ['', [2, 0, 2, 0]],
  ['dir="rtl"', [1, 0, 2, 0]],
])('the keys go round and take the focus with them %s', async (attributes, places) => {
  const { tabs } = await setUp(attributes);
  tabs.focus();
  for (const [index, key] of ['ArrowLeft', 'ArrowRight', 'End', 'Home'].entries()) {
    await userEvent.keyboard(`{${key}}`);
    expect([tabs.selected, tabs.shadowRoot.activeElement.id]).toEqual([
      places[index],
      `tab-${places[index]}`,
    ]);
  }
  await userEvent.tab();
  expect(tabs.shadowRoot.activeElement.role).toBe('tabpanel');
});

test('it follows its children, and is silent when set from code', async () => {
  const { tabs, shown, events } = await setUp('selected="2"');
  tabs.lastElementChild.remove();
  tabs.children[1].dataset.tab = 'First';
  await frames();
  expect(shown()).toEqual(['Always', '2']);
  await Object.assign(tabs, { selected: 0 }).updateComplete;
  await expect.element(page.getByRole('tab', { name: 'First', selected: true })).toBeVisible();
  expect(events).toEqual([]);
});

test('keys that wrap leave bare case beside a short last row', async () => {
  const pages = Array.from({ length: 8 }, (_, at) => `<p data-tab="${at}"></p>`).join('');
  const { root, one } = await place(`<dt-tabs style="width: 240px">${pages}</dt-tabs>`);
  const { right, bottom } = partOf(one('dt-tabs'), 'tabs').getBoundingClientRect();
  const picture = await photograph(root);
  expect(contrast(picture.at(right - 20, bottom - 20), picture.at(right + 20, bottom - 20))).toBeLessThan(
    1.05,
  );
});

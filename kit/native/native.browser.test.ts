import axe from 'axe-core';
import { expect, test } from 'vitest';
import { countChanged, photograph } from '../../tests/support/pixels.ts';
import { frames, place } from '../../tests/support/workbench.ts';
import { nativeCss } from './native.ts';

const sheet = `<style>${nativeCss}</style>`;
const elements = `<h2>Heading</h2><p>Words, <a href="#a">a link</a> and <kbd>Esc</kbd></p>
  <fieldset><legend>Set</legend><label>Name <input value="A"></label><label><input type="checkbox" checked>On</label>
  <label><input type="radio">One</label><select aria-label="Out"><option>Main</option></select></fieldset>
  <textarea aria-label="Notes"></textarea><progress aria-label="Done" value="0.5"></progress><button>Go</button>
  <details><summary>More</summary></details><table><tr><th>Day</th><td>Monday</td></tr></table>`;

test('nothing outside a surface changes', async () => {
  const { root } = await place(`${elements}<dialog open style="position: static">Hello</dialog>`);
  const before = await photograph(root);
  await place(sheet);
  expect(countChanged(before, await photograph(root))).toBe(0);
});

test('no part changes on a panel', async () => {
  const { root } = await place(
    '<dt-panel><dt-key>Go</dt-key><dt-selector><option>A</option></dt-selector><dt-knob label="Gain"></dt-knob></dt-panel>',
  );
  const before = await photograph(root);
  await place(sheet);
  expect(countChanged(before, await photograph(root))).toBe(0);
});

test.each(['dt-panel', 'div class="dt-surface"'])(
  'in a <%s>, text is body text, fields are 44 px, and axe finds nothing',
  async (tag) => {
    const { root, one } = await place(`${sheet}<${tag} data-finish="walnut">${elements}`);
    const { fontSize, textTransform, color } = getComputedStyle(one('p'));
    expect([fontSize, textTransform]).toEqual(['16px', 'none']);
    expect(getComputedStyle(one('a')).color).toBe(color);
    for (const field of ['input', 'select', 'textarea'])
      expect(one(field).offsetHeight).toBeGreaterThanOrEqual(44);
    expect((await axe.run(root)).violations).toEqual([]);
  },
);

test("a page's weakest rule wins, though it comes first", async () => {
  const { one } = await place(
    `<style>:where(input) { padding: 1px; background: red }</style>${sheet}<dt-panel><input></dt-panel>`,
  );
  const { padding, backgroundColor } = getComputedStyle(one('input'));
  expect([padding, backgroundColor]).toEqual(['1px', 'rgb(255, 0, 0)']);
});

test.each(['disabled', 'readonly', 'aria-invalid', 'placeholder'])('a field shows %s', async (name) => {
  const { root, one } = await place(`${sheet}<dt-panel><input></dt-panel>`);
  const before = await photograph(root);
  one('input').setAttribute(name, 'true');
  await frames();
  expect(countChanged(before, await photograph(root), 20)).toBeGreaterThan(60);
});

test('a closed dialog or popover stays hidden, and an open one is a panel', async () => {
  const { one } = await place(
    `${sheet}<dt-panel><div popover>Tip</div></dt-panel><dialog class="dt-surface">Help</dialog>`,
  );
  expect([one('div'), one('dialog')].map((box) => box.checkVisibility())).toEqual([false, false]);
  for (const box of [one('div'), one('dialog')])
    expect(getComputedStyle(box).color).toBe(getComputedStyle(one('dt-panel')).color);
});

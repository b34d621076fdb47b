import { expect, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { frames, partOf, place, pointIn } from '../../../tests/support/workbench.ts';

async function setUp(attributes = '') {
  const dpad = (await place(`<dt-dpad label="Move" ${attributes}></dt-dpad>`)).one('dt-dpad');
  const heard = [];
  dpad.addEventListener('dt-direction-press', ({ detail }) => heard.push(`+${detail.direction}`));
  dpad.addEventListener('dt-direction-release', ({ detail }) => heard.push(`-${detail.direction}`));
  return { dpad, heard, at: (name) => pointIn(partOf(dpad, name)) };
}

test.each(['', 'style="rotate: 120deg; scale: 0.7"', 'dir="rtl"'])(
  'a thumb slides from key to key, and rests in the middle %s',
  async (attributes) => {
    const { heard, at } = await setUp(attributes);
    await commands.touch('touchStart', [at('up')]);
    for (const name of ['left', 'well', 'down'])
      await commands.touch('touchMove', [at(name)]).then(() => frames());
    await commands.touch('touchEnd', []);
    await expect.poll(() => heard).toEqual(['+up', '-up', '+left', '-left', '+down', '-down']);
  },
);

test.each([
  ['', ['right']],
  ['diagonals', ['right', 'up']],
])('between two keys, with "%s", it holds %s', async (attributes, pressed) => {
  const { dpad } = await setUp(attributes);
  await commands.mouse(pointIn(dpad, 0.78, 0.25), 'down');
  const held = dpad.pressed;
  await commands.mouse('up');
  expect([held, dpad.pressed]).toEqual([pressed, []]);
});

test('the arrow keys hold several at once, and a blur lets go of each once', async () => {
  const { dpad, heard } = await setUp();
  dpad.focus();
  await userEvent.keyboard('{ArrowUp>2}{ArrowLeft>}');
  dpad.blur();
  await userEvent.keyboard('{/ArrowUp}{/ArrowLeft}');
  expect(heard).toEqual(['+up', '+left', '-up', '-left']);
});

test("a screen reader's click is a press and a release, and held is silent", async () => {
  const { dpad, heard } = await setUp('up-label="Haut" held="left"');
  expect(partOf(dpad, 'left').className).toBe('down');
  page.getByRole('button', { name: 'Haut' }).element().click();
  await expect.poll(() => heard).toEqual(['+up', '-up']);
});

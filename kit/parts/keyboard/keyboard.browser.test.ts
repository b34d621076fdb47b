import { expect, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { click, frames, place, pointIn } from '../../../tests/support/workbench.ts';

async function setUp(attributes = '') {
  const { one } = await place(
    `<dt-panel><fieldset><dt-keyboard label="Keys" ${attributes}></dt-keyboard></fieldset><dt-knob></dt-knob><input></dt-panel>`,
  );
  const keyboard = one('dt-keyboard');
  const [heard, velocities] = [[], []];
  keyboard.addEventListener(
    'dt-note-on',
    ({ detail }) => heard.push(detail.note) && velocities.push(detail.velocity),
  );
  keyboard.addEventListener('dt-note-off', ({ detail }) => heard.push(-detail.note));
  const at = (note, down = 0.85) => pointIn(keyboard.shadowRoot.getElementById(`note-${note}`), 0.5, down);
  return { one, keyboard, heard, velocities, at };
}

test('a slide plays each key in turn, louder toward the front, and is silent off the keys', async () => {
  const { heard, velocities, at } = await setUp();
  await commands.mouse(at(48, 0.95), 'down', at(50), at(51, 0.2), { x: 900, y: 800 }, at(52), 'up');
  expect(heard).toEqual([48, -48, 50, -50, 51, -51, 52, -52]);
  expect(velocities[0]).toBeGreaterThan(120);
  expect(velocities[2]).toBeLessThan(60);
});

test('fingers hold a chord, and two on one key play it once', async () => {
  const { heard, at } = await setUp();
  await commands.touch('touchStart', [at(48), at(52), at(52, 0.95)]);
  await expect.poll(() => heard).toEqual([48, 52]);
  await commands.touch('touchCancel', []);
  await expect.poll(() => heard).toEqual([48, 52, -48, -52]);
});

test("the computer's keys play by their place, and X moves them up an octave", async () => {
  const { keyboard, heard, velocities } = await setUp();
  keyboard.focus();
  await userEvent.keyboard('{a>}w{/a}xazzzk');
  expect(heard).toEqual([48, 49, -49, -48, 60, -60, 60, -60]);
  expect(new Set(velocities)).toEqual(new Set([100]));
});

test('the arrows pick a key, Space plays it, and a screen reader can click one', async () => {
  const { keyboard, heard } = await setUp();
  keyboard.focus();
  await userEvent.keyboard('{End}{ArrowLeft} ');
  page.getByRole('button', { name: 'C♯3' }).element().click();
  await expect.poll(() => heard).toEqual([71, -71, 49, -49]);
});

test('a held note outlasts a move to a knob, where only panel-keys starts new ones, and never in a field', async () => {
  const { one, keyboard, heard } = await setUp();
  keyboard.focus();
  await userEvent.keyboard('{a>}');
  await click(one('dt-knob'));
  await userEvent.keyboard('s');
  keyboard.panelKeys = true;
  await userEvent.keyboard('d');
  one('input').focus();
  await userEvent.keyboard('f{/a}');
  expect([heard, one('input').value]).toEqual([[48, 52, -52, -48], 'f']);
});

test.each([
  ['is removed', ({ keyboard }) => keyboard.remove()],
  ['is disabled by a fieldset', ({ one }) => (one('fieldset').disabled = true)],
  ['loses the window', () => window.dispatchEvent(new Event('blur'))],
])('every note ends once when it %s', async (_, interrupt) => {
  const bench = await setUp();
  await commands.mouse(bench.at(55), 'down');
  await userEvent.keyboard('{a>}');
  interrupt(bench);
  await frames();
  const ended = [...bench.heard];
  await commands.mouse('up');
  await userEvent.keyboard('{/a}');
  expect(ended.toSorted((one, other) => one - other)).toEqual([-55, -48, 48, 55]);
  expect(bench.heard).toEqual(ended);
});

test('notes shows keys down, and fires nothing', async () => {
  const { keyboard, heard } = await setUp('notes="48"');
  const down = () =>
    [...keyboard.shadowRoot.querySelectorAll('[part~=down]')].map(({ ariaLabel }) => ariaLabel);
  expect(down()).toEqual(['C3']);
  await Object.assign(keyboard, { notes: [60, 63] }).updateComplete;
  expect([down(), heard]).toEqual([['C4', 'D♯4'], []]);
});

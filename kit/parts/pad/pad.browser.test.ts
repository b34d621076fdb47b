import { expect, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { entriesOf, frames, partOf, place, pointIn, record } from '../../../tests/support/workbench.ts';

async function setUp(attributes = '') {
  const { one } = await place(
    `<form style="padding: 60px"><dt-pad name="mix" label="Mix" ${attributes}></dt-pad></form>`,
  );
  const pad = one('dt-pad');
  const events = record(pad, 'dt-gesture-start', 'input', 'change', 'dt-gesture-end');
  const corner = (index) => pointIn(pad.shadowRoot.querySelectorAll('i')[index]);
  return { pad, form: one('form'), events, corner, at: () => [pad.x, pad.y] };
}

test.each(['', 'style="rotate: 100deg; scale: 0.8"'])(
  'a drag reaches the corners, with y upward %s',
  async (attributes) => {
    const { at, corner, events } = await setUp(attributes);
    await commands.mouse(corner(1), 'down');
    expect(at()).toEqual([100, 0]);
    await commands.mouse(corner(2), 'up');
    expect(at()).toEqual([0, 100]);
    expect(events).toEqual(['dt-gesture-start', 'input', 'input', 'change', 'dt-gesture-end']);
  },
);

test('taking hold of the puck off its centre does not move it, and nor does code while it is held', async () => {
  const { pad, at, events } = await setUp('x="30" y="60"');
  await commands.mouse(pointIn(partOf(pad, 'puck'), 0.8, 0.3), 'down');
  pad.x = 90;
  await commands.mouse('up');
  expect([at(), events]).toEqual([
    [30, 60],
    ['dt-gesture-start', 'dt-gesture-end'],
  ]);
});

test('a screen reader has each axis, and the focus follows the one that moves', async () => {
  const { pad, at } = await setUp('y-label="Depth" x-min="-1" x-max="1"');
  const slider = (name) => page.getByRole('slider', { name }).element();
  pad.focus();
  await userEvent.keyboard('{ArrowRight}{ArrowUp}{PageUp}');
  expect(at()).toEqual([0.01, 61]);
  expect(pad.shadowRoot.activeElement).toBe(slider('Mix, Depth'));
  await userEvent.fill(slider('Mix, X'), '-0.5');
  expect(at()).toEqual([-0.5, 61]);
});

test('a form sends both values, and resets them', async () => {
  const { pad, form } = await setUp('x="20"');
  Object.assign(pad, { y: 150, yMax: 200 });
  expect(entriesOf(form)).toEqual(['mix.x=20', 'mix.y=150']);
  form.reset();
  pad.name = 'pan';
  expect(entriesOf(form)).toEqual(['pan.x=20', 'pan.y=100']);
});

test('a stick returns from a finger, however it ends', async () => {
  const { pad, at, events } = await setUp('spring');
  await commands.touch('touchStart', [pointIn(pad, 0.85, 0.5)]);
  await expect.poll(at).toEqual([100, 50]);
  pad.disabled = true;
  await frames();
  await commands.touch('touchEnd', []);
  expect([at(), events]).toEqual([
    [50, 50],
    ['dt-gesture-start', 'input', 'input', 'dt-gesture-end'],
  ]);
});

test('arrow keys hold a stick over until they are let go', async () => {
  const { pad, at, events } = await setUp('spring');
  pad.focus();
  await userEvent.keyboard('{ArrowLeft>}{ArrowUp>}');
  expect(at()).toEqual([0, 100]);
  await userEvent.keyboard('{/ArrowLeft}');
  expect(at()).toEqual([50, 100]);
  await userEvent.keyboard('{/ArrowUp}');
  expect(at()).toEqual([50, 50]);
  expect(events.filter((type) => type !== 'input')).toEqual(['dt-gesture-start', 'dt-gesture-end']);
});

import { expect, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { partOf, place, pointIn, record } from '../../../tests/support/workbench.ts';

async function placeKnob(attributes: string) {
  const knob = (await place(`<dt-knob style="margin: 180px" ${attributes}></dt-knob>`)).one('dt-knob');
  return { knob, centre: pointIn(partOf(knob, 'dial')) };
}

test('dragging its middle turns it, and it comes back from an end at once', async () => {
  const { knob, centre } = await placeKnob('value="0"');
  await commands.mouse(centre, 'down', { ...centre, y: centre.y - 180 });
  expect(knob.value).toBe(100);
  await commands.mouse({ ...centre, y: centre.y - 150 }, 'up');
  expect(knob.value).toBe(80);
  expect(partOf(knob, 'pointer').parentElement!.style.transform).toBe('rotate(81deg)');
});

test('the wheel turns it only while it has the focus', async () => {
  const { knob, centre } = await placeKnob('value="10"');
  const taken: boolean[] = [];
  knob.addEventListener('wheel', (event) => taken.push(event.defaultPrevented));
  await commands.mouse(centre, { wheel: -100 });
  await expect.poll(() => taken).toEqual([false]);
  knob.focus();
  await commands.mouse({ wheel: -100 });
  await expect.poll(() => taken).toEqual([false, true]);
  expect(knob.value).toBe(11);
});

test('with detents it rests only on them', async () => {
  const { knob } = await placeKnob('detents="4" value="10"');
  const values = [knob.value];
  knob.addEventListener('change', () => values.push(knob.value));
  knob.focus();
  await userEvent.keyboard('{ArrowUp}{ArrowUp}{PageUp}{ArrowUp}{ArrowDown}');
  expect(values).toEqual([0, 33, 67, 100, 67]);
});

test('an endless knob counts on through whole turns, either way', async () => {
  const { knob, centre } = await placeKnob('endless detents="60" label="Jog"');
  const events = record(knob, 'change');
  const round = [0, 1, 2, 3].map((quarter) => ({
    x: centre.x + 28 * Math.sin((-quarter * Math.PI) / 2),
    y: centre.y - 28 * Math.cos((-quarter * Math.PI) / 2),
  }));
  await commands.mouse(round[0]!, 'down', ...round, ...round, round[0]!, 'up');
  expect([knob.value, events]).toEqual([-120, ['change']]);
  await userEvent.keyboard('{Home}{PageUp}');
  expect(page.getByRole('spinbutton', { name: 'Jog' }).element().ariaValueNow).toBe('-110');
});

test.each([
  ['auto', 20, 70],
  ['auto', 36, 35],
  ['straight', 36, 70],
  ['rotary', 20, 29],
])(
  'with drag="%s", an upward drag %d px right of its centre takes it from 50 to %d',
  async (drag, right, value) => {
    const { knob, centre } = await placeKnob(`drag="${drag}"`);
    await commands.mouse(
      { ...centre, x: centre.x + right },
      'down',
      { x: centre.x + right, y: centre.y - 30 },
      'up',
    );
    expect(knob.value).toBe(value);
  },
);

test.each([
  ['step="any"', [50.1, 51]],
  ['step="1"', [50, 51]],
])('with %s, ten notches of the wheel under Shift go as far as one without', async (step, wanted) => {
  const { knob } = await placeKnob(step);
  knob.focus();
  const values = Array.from({ length: 10 }, () => {
    partOf(knob, 'dial').dispatchEvent(new WheelEvent('wheel', { deltaX: -100, shiftKey: true }));
    return knob.value;
  });
  expect([values[0], values[9]]).toEqual(wanted);
});

test('a touch screen reader steps an endless knob with its two buttons', async () => {
  const { knob } = await placeKnob('endless label="Jog"');
  const [down, up] = knob.shadowRoot!.querySelectorAll('button');
  for (const button of [up!, up!, down!]) button.click();
  expect([knob.value, up!.ariaLabel]).toEqual([1, 'Jog +']);
});

const litTicks = (knob: Element) =>
  [...partOf(knob, 'scale').children].flatMap((tick, at) => (tick.hasAttribute('data-lit') ? at : []));

test('its scale lights between the origin and the value', async () => {
  const { knob } = await placeKnob('origin="50" value="20"');
  expect(litTicks(knob)).toEqual([2, 3, 4, 5]);
  knob.value = 70;
  expect(litTicks(knob)).toEqual([5, 6, 7]);
});

test.each([
  [8, [0, 1, 2]],
  [9, []],
])(
  'while code keeps %d knobs moving, each lights the ticks %j, and all light when they rest',
  async (count, lit) => {
    const knobs = (await place('<dt-knob></dt-knob>'.repeat(count))).all('dt-knob');
    for (let move = 0; move < 20; move++) for (const knob of knobs) knob.value = move % 2 ? 20 : 80;
    expect(knobs.map(litTicks)).toEqual(knobs.map(() => lit));
    await expect
      .poll(() => knobs.some((knob) => knob.matches('[data-live]')), { timeout: 10_000 })
      .toBe(false);
    expect(knobs.map(litTicks)).toEqual(knobs.map(() => [0, 1, 2]));
  },
);

test('beside a knob with marks, a plain one lines up with it', async () => {
  await place(`<style>${await commands.firstPaintCss()}</style>`);
  const row = (marks: string) =>
    `<div style="display: flex"><dt-knob label="A"></dt-knob><dt-knob label="B" marks="${marks}"></dt-knob></div>`;
  const [plain, marked, alone] = (await place(row('0, 50, 100') + row(''))).all('dt-knob');
  const heights = (knob: Element) => ['dial', 'label'].map((part) => pointIn(partOf(knob, part)).y);
  expect(heights(plain!)).toEqual(heights(marked!));
  expect(partOf(alone!, 'dial').getBoundingClientRect().top).toBe(alone!.getBoundingClientRect().top);
});

test.each(['flex', 'grid', 'table-cell'])(
  'with marks, it keeps its size in a %s box that fits round it',
  async (display) => {
    const { one } = await place(
      `<div style="display: ${display}"><dt-knob marks="0, 50, 100"></dt-knob></div>`,
    );
    const { offsetWidth, offsetHeight } = partOf(one('dt-knob'), 'dial');
    expect([offsetWidth, offsetHeight]).toEqual([83, 83]);
  },
);

import { describe, expect, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import {
  click,
  entriesOf,
  frames,
  partOf,
  place,
  pointIn,
  record,
} from '../../../tests/support/workbench.ts';

const four = '<option>A</option><option value="b">Bee</option><option disabled>C</option><option>D</option>';
const radio = (name) => page.getByRole('radio', { name, exact: true }).element();

async function setUp(attributes = '') {
  const selector = (await place(`<dt-selector label="Band" ${attributes}>${four}</dt-selector>`)).one(
    'dt-selector',
  );
  return { selector, events: record(selector, 'input', 'change') };
}

describe.each([
  four,
  '<option value="">Choose</option><option>A</option>',
  '<option disabled>A</option><option> Two  words </option><option>D</option>',
  '<option selected>A</option><option selected>D</option><option>D</option>',
  '<option selected disabled value="">Choose</option><option>A</option>',
  '<optgroup label="G"><option>A</option></optgroup><option label="Dee">D</option>',
  '',
])('beside a select of %s', (options) => {
  test.each([
    ['at first', () => {}],
    ['given a value', (one) => (one.value = 'D')],
    ['given a value that it lacks', (one) => (one.value = 'Z')],
    ['given an index', (one) => (one.selectedIndex = 2)],
    ['given no index', (one) => (one.selectedIndex = -1)],
    ['after a reset', (one) => Object.assign(one, { value: 'A' }).form.reset()],
    ['with an option added', (one) => one.append(new Option('E'))],
    [
      'with the chosen option gone',
      async (one) => {
        one.value = 'A';
        await frames();
        one.options[one.selectedIndex]?.remove();
      },
    ],
  ])('%s', async (_, act) => {
    const { one } = await place(
      ['select', 'dt-selector']
        .map((tag) => `<form><${tag} name="band" required>${options}</${tag}></form>`)
        .join(''),
    );
    const [native, ours] = [one('select'), one('dt-selector')];
    for (const control of [native, ours]) await act(control);
    await frames();
    const read = ({ type, value, selectedIndex, form, validationMessage }) => [
      type,
      value,
      selectedIndex,
      entriesOf(form),
      validationMessage,
    ];
    expect(read(ours)).toEqual(read(native));
  });
});

describe.each(['keys', 'rotary', 'slide'])('as %s', (variant) => {
  test('it is a radio group, and a press on an option chooses it unless it is disabled', async () => {
    const { selector, events } = await setUp(`variant="${variant}"`);
    await expect.element(page.getByRole('radiogroup', { name: 'Band' })).toBeVisible();
    for (const name of ['Bee', 'Bee', 'C']) await click(radio(name));
    expect([selector.value, radio('Bee').ariaChecked, events]).toEqual(['b', 'true', ['input', 'change']]);
  });

  test('the arrows go round, past what is disabled, and take the focus with them', async () => {
    const { selector } = await setUp(`variant="${variant}" value="b"`);
    selector.focus();
    for (const [key, name] of [
      ['ArrowDown', 'D'],
      ['ArrowRight', 'A'],
      ['ArrowLeft', 'D'],
      ['Home', 'A'],
    ]) {
      await userEvent.keyboard(`{${key}}`);
      expect([selector.value, selector.shadowRoot.activeElement]).toEqual([name, radio(name)]);
    }
  });
});

test.each([
  ['rotary', 'knob'],
  ['slide', 'thumb'],
])('a drag takes a %s selector through its stops, with one change', async (variant, part) => {
  const { selector, events } = await setUp(`variant="${variant}" style="rotate: 30deg; margin: 40px"`);
  const stop = (index) => pointIn(selector.shadowRoot.querySelectorAll('i')[index]);
  await commands.mouse(pointIn(partOf(selector, part)), 'down', stop(1), stop(3), 'up');
  expect([selector.value, events]).toEqual(['D', ['input', 'input', 'change']]);
});

test('a tap on the middle of the knob turns it on by one', async () => {
  const { selector } = await setUp('variant="rotary"');
  await commands.touch('touchStart', [pointIn(partOf(selector, 'knob'))]);
  await commands.touch('touchEnd', []);
  await expect.poll(() => selector.value).toBe('b');
});

test('a value that is set before its option arrives is taken up, and new text is drawn', async () => {
  const { selector } = await setUp();
  selector.value = 'late';
  await frames();
  selector.append(new Option('Late', 'late'));
  selector.options[0].firstChild.data = 'Ay';
  await frames();
  expect([selector.value, radio('Late').ariaChecked, radio('Ay').ariaChecked]).toEqual([
    'late',
    'true',
    'false',
  ]);
});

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
import type { DtKey } from './key.ts';

async function placeKey(attributes = '') {
  const { root, one } = await place(`<fieldset><dt-key ${attributes}>Fire</dt-key></fieldset>`);
  const key = one('dt-key');
  return { root, key, events: record(key, 'dt-press', 'dt-release', 'click') };
}

describe('pressing', () => {
  test('reports the press on the way down, and the release before the click', async () => {
    const { key, events } = await placeKey();
    await commands.mouse(pointIn(key), 'down');
    expect(events).toEqual(['dt-press']);
    await commands.mouse('up');
    expect(events).toEqual(['dt-press', 'dt-release', 'click']);
  });

  test.each(['Space', 'Enter'])('%s presses it once, however long it is held', async (name) => {
    const { key, events } = await placeKey();
    key.focus();
    await userEvent.keyboard(`{${name}>3}`);
    expect(events.filter((type) => type !== 'click')).toEqual(['dt-press']);
    await userEvent.keyboard(`{/${name}}`);
    expect(events.filter((type) => type !== 'click')).toEqual(['dt-press', 'dt-release']);
    expect(events).toContain('click');
  });

  test('presses inside a shadow root whose owner keeps the focus', async () => {
    const { root, key } = await placeKey();
    const owner = root.appendChild(document.createElement('div'));
    owner.attachShadow({ mode: 'open' }).append(key);
    owner.addEventListener('mousedown', (event) => event.preventDefault());
    const events = record(root, 'dt-press', 'dt-release', 'click');
    await click(key);
    expect(events).toEqual(['dt-press', 'dt-release', 'click']);
    expect(document.activeElement).toBe(document.body);
  });

  test.each<[string, (key: DtKey) => unknown]>([
    ['let go outside', () => commands.mouse({ x: 600, y: 500 }, 'up')],
    ['blurred', (key) => key.blur()],
    ['left in a window that loses the focus', () => window.dispatchEvent(new Event('blur'))],
    ['disabled', (key) => (key.disabled = true)],
    ['disabled by its fieldset', (key) => (key.closest('fieldset')!.disabled = true)],
    ['removed', (key) => key.remove()],
  ])('%s while down, it reports one release', async (_, interrupt) => {
    const { key, events } = await placeKey();
    await commands.mouse(pointIn(key), 'down');
    await interrupt(key);
    await frames(1);
    expect(events).toEqual(['dt-press', 'dt-release']);
    await commands.mouse({ x: 600, y: 500 }, 'up');
    expect(events).toEqual(['dt-press', 'dt-release']);
  });

  test('two fingers hold two keys, and a cancelled touch releases each once', async () => {
    const keys = (await place('<dt-key>A</dt-key> <dt-key>B</dt-key>')).all('dt-key');
    const events = keys.map((key) => record(key, 'dt-press', 'dt-release', 'click'));
    const fingers = keys.map((key) => pointIn(key));
    keys[0]!.focus();
    await commands.touch('touchStart', fingers.slice(0, 1));
    await commands.touch('touchStart', fingers);
    keys[1]!.focus();
    await expect.poll(() => events).toEqual([['dt-press'], ['dt-press']]);
    await commands.touch('touchCancel', []);
    await expect.poll(() => events).toEqual(keys.map(() => ['dt-press', 'dt-release']));
  });

  test('held is silent, and latching is announced', async () => {
    const { key, events } = await placeKey('latching');
    key.held = true;
    await frames();
    expect([events, key.pressed]).toEqual([[], false]);
    await click(key);
    await expect.element(page.getByRole('button', { name: 'Fire', pressed: true })).toBeInTheDocument();
  });
});

test('is a 44 px target, and fills a size that it is given', async () => {
  const { all } = await place(
    '<dt-key><svg width="16" height="16"></svg></dt-key><dt-key shape="round" style="width: 90px; height: 90px">A</dt-key>',
  );
  expect(
    all('dt-key').map((key) => [key.offsetWidth, key.offsetHeight, partOf(key, 'cap').offsetWidth]),
  ).toEqual([
    [44, 44, 42],
    [90, 90, 88],
  ]);
});

describe('in a form', () => {
  async function placeForm(content: string) {
    const { root, one } = await place(`<form id="order"><input name="q" value="a">${content}</form>`);
    const form = one('form');
    const sent: string[] = [];
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      sent.push(entriesOf(form, event.submitter).join('&'));
    });
    const enter = async (field = one('input')) => {
      field.focus();
      await userEvent.keyboard('{Enter}');
    };
    return { root, one, form, sent, enter };
  }
  const submit = (value: string, extra = '') =>
    `<dt-key type="submit" name="do" value="${value}" ${extra}>${value}</dt-key>`;

  test('only the key that submits adds its value, and nothing is left behind', async () => {
    const { one, form, sent } = await placeForm(
      `${submit('save')}${submit('send')}<dt-key name="x">Plain</dt-key>`,
    );
    await click(one('dt-key', 2));
    await click(one('dt-key', 1));
    expect(sent).toEqual(['q=a&do=send']);
    expect([entriesOf(form), form.elements.length]).toEqual([['q=a'], 4]);
  });

  test.each([
    ['the first of two keys', submit('save') + submit('send'), ['q=a&do=save']],
    ['a key, with two fields', `<input>${submit('save')}`, ['q=a&do=save']],
    [
      'a key before a native button',
      `${submit('save')}<button name="do" value="native"></button>`,
      ['q=a&do=save'],
    ],
    [
      'a native button before a key',
      `<button name="do" value="native"></button>${submit('save')}`,
      ['q=a&do=native'],
    ],
    ['nothing, if the first key is disabled', submit('save', 'disabled') + submit('send'), []],
    ['nothing, if a field is invalid', `<input required>${submit('save')}`, []],
    ['a key that skips validation', `<input required>${submit('save', 'formnovalidate')}`, ['q=a&do=save']],
  ])('Enter in a field submits through %s', async (_, content, wanted) => {
    const { sent, enter } = await placeForm(content);
    await enter();
    expect(sent).toEqual(wanted);
  });

  test('Enter works from a field outside the form, and not when the page refuses it', async () => {
    const { root, one, sent, enter } = await placeForm(submit('save'));
    root.insertAdjacentHTML('beforeend', '<input form="order">');
    await enter(one('input', 1));
    root.addEventListener('keydown', (event) => event.preventDefault());
    await enter();
    expect(sent).toEqual(['q=a&do=save']);
  });

  test('a refused click does not submit, and click() submits at once', async () => {
    const { root, one, sent } = await placeForm(submit('save'));
    root.addEventListener('click', (event) => event.preventDefault(), { once: true });
    await click(one('dt-key'));
    expect(sent).toEqual([]);
    one('dt-key').click();
    expect(sent).toEqual(['q=a&do=save']);
  });

  test('a reset key resets, even when it is named "reset"', async () => {
    const { one } = await placeForm('<dt-key type="reset" name="reset">Clear</dt-key>');
    one('input').value = 'b';
    await click(one('dt-key'));
    expect(one('input').value).toBe('a');
  });
});

/** Checks that a pasted snippet shows its example, and works it with real keys. */
import type { Locator } from 'playwright';
import { expect } from 'vitest';
import { camelCase, elementsIn } from '../../../stories/copy/markup.ts';
import { finishTokens } from '../../../tokens/index.ts';
import { facts, type Pasted } from './app.ts';

/** Attribute text and property values, brought to one form. */
function plain(value: unknown): string {
  return String(value === 'on' ? true : value === 'off' ? false : value);
}

/** The same elements in the same order, each drawn, in walnut, and holding what the example gave it. */
export async function expectShown(container: Locator, { id, example }: Pasted): Promise<void> {
  const wanted = elementsIn(example.markup)
    .filter(({ tag }) => tag.startsWith('dt-'))
    .map(({ tag, attributes }) => {
      // A behaviour is free to change them.
      const documented = example.behaviour ? [] : (facts.elements[tag]?.attributes ?? []);
      const given = Object.entries(attributes).filter(([name]) =>
        documented.some((entry) => entry.name === name),
      );
      const values = Object.fromEntries(given.map(([name, value]) => [camelCase(name), plain(value)]));
      return { tag, drawn: true, caseTop: finishTokens.walnut['color.case-top'], values };
    });

  const read = async () => {
    const found = await container.evaluate(
      (section, names) => {
        const host = section.firstElementChild;
        const root = host?.localName.endsWith('-example') ? host.shadowRoot! : section;
        return [...root.querySelectorAll('*')]
          .filter(({ localName }) => localName.startsWith('dt-'))
          .map((element, index) => ({
            tag: element.localName,
            drawn: Reflect.get(element, 'hasUpdated'),
            caseTop: getComputedStyle(element).getPropertyValue('--dt-color-case-top'),
            values: (names[index] ?? []).map((name) => [name, Reflect.get(element, name)]),
          }));
      },
      wanted.map(({ values }) => Object.keys(values)),
    );
    return found.map((one) => ({
      ...one,
      values: Object.fromEntries(one.values.map(([name, value]) => [name, plain(value)])),
    }));
  };
  await expect.poll(read, { message: id }).toEqual(wanted);
}

export function property(element: Locator, name: string): Promise<unknown> {
  return element.evaluate((node, key) => Reflect.get(node, key), name);
}

function statusOf(game: Locator): Promise<string> {
  return game.evaluate((node) => Reflect.get(node, 'hooks').status);
}

/** The run is held as it begins, so it cannot end unseen, and only a key that reaches it can move it on. */
export async function play(game: Locator): Promise<void> {
  expect(await statusOf(game)).toBe('waiting');
  await game.evaluate((node) =>
    node.addEventListener('dt-status', () => Reflect.get(node, 'hooks').hold(), { once: true }),
  );
  await game.locator('.case').press('Enter');
  await expect.poll(() => statusOf(game)).toBe('playing');
  const state = () => game.evaluate((node) => JSON.stringify(Reflect.get(node, 'hooks').state));
  const atStart = await state();
  await game.page().keyboard.press('ArrowDown');
  await expect.poll(state).not.toBe(atStart);
}

/** The key that changes each control, and the property that shows it. */
export const controls: Record<string, { key: string; holds: string }> = {
  knob: { key: 'ArrowUp', holds: 'value' },
  fader: { key: 'ArrowUp', holds: 'value' },
  selector: { key: 'ArrowRight', holds: 'value' },
  switch: { key: 'Space', holds: 'checked' },
};

/** Does what a visitor would do first. A display has nothing to work. */
export async function work(container: Locator, { id, kind }: Pasted): Promise<void> {
  const element = container.locator(`dt-${id}`).first();
  const control = controls[id];
  if (kind === 'game') await play(element);
  else if (control) {
    const before = await property(element, control.holds);
    await element.press(control.key);
    expect(await property(element, control.holds)).not.toBe(before);
  } else if (id === 'key') {
    await element.evaluate((node) =>
      node.addEventListener('dt-press', () => node.setAttribute('data-heard', '')),
    );
    await element.click();
    expect(await element.getAttribute('data-heard')).toBe('');
  }
}

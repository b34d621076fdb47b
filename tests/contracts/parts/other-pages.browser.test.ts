/** Parts in another document, on paper, and under a page translator. */
import type { LitElement } from 'lit';
import { expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { openFrame } from '../../support/frame.ts';
import { countChanged, photograph } from '../../support/pixels.ts';
import { frames, partOf, place, pointIn, record } from '../../support/workbench.ts';
import { everySample, samples, tags } from './samples.ts';

test('every part keeps its look in a frame, and back again', async () => {
  const { root } = await place(
    `<div style="width: 340px; background: white; font: 16px serif">${everySample}</div>`,
  );
  const holder = root.firstElementChild as HTMLElement;
  holder.style.cssText += 'position: fixed; top: 0; left: 0; z-index: 1';
  const { frame, inner } = await openFrame();
  frame.style.cssText += 'position: fixed; top: 0; left: 0; background: white';
  const atHome = await photograph(frame);
  inner.body.append(holder);
  await frames(4);
  expect(countChanged(atHome, await photograph(frame), 12)).toBe(0);
  root.append(holder);
  await frames(4);
  expect(countChanged(atHome, await photograph(frame), 12)).toBe(0);
});

test('in a frame, controls made here are worked as their twins are', async () => {
  const { frame, inner } = await openFrame();
  const form = document.createElement('form');
  for (const tag of ['dt-key', 'dt-fader', 'input']) form.append(document.createElement(tag));
  const [key, fader] = [form.querySelector('dt-key')!, form.querySelector('dt-fader')!];
  key.type = 'submit';
  form.addEventListener('submit', (event) => event.preventDefault());
  inner.body.append(form);
  await frames();
  const events = record(form, 'dt-press', 'dt-release', 'submit', 'change');
  const { left, top } = frame.getBoundingClientRect();
  const at = (element: Element, across?: number) => {
    const { x, y } = pointIn(element, across);
    return { x: x + left, y: y + top };
  };
  await commands.mouse(at(key), 'down', 'up');
  await commands.mouse(at(partOf(fader, 'cap')), 'down', at(fader, 1), 'up');
  expect([events, fader.value]).toEqual([['dt-press', 'dt-release', 'submit', 'change'], 100]);
});

test.each(tags)('%s prints its backgrounds, which are its ink', async (tag) => {
  const part = (await place(samples[tag])).one(tag);
  const dropped = [part, ...part.shadowRoot!.querySelectorAll('*')].filter(
    (element) => getComputedStyle(element).printColorAdjust !== 'exact',
  );
  expect(dropped).toEqual([]);
});

/** As a page translator does, in shadow roots too. */
function translate(node: Node) {
  const children = [...node.childNodes, ...((node as Element).shadowRoot?.childNodes ?? [])];
  for (const child of children) {
    if (!(child instanceof Text)) translate(child);
    else if (child.data.trim())
      child.replaceWith(Object.assign(document.createElement('font'), { textContent: child.data }));
  }
}

test.each(tags)('the text of %s keeps changing after the page is translated', async (tag) => {
  const dress = async (part: LitElement, word: string, value: number) => {
    const wanted = { label: word, unit: word, marks: `${value}:${word}`, readout: true, value };
    for (const [name, given] of Object.entries(wanted)) if (name in part) Reflect.set(part, name, given);
    await part.updateComplete;
  };
  const parts = (await place(samples[tag].repeat(2))).all(tag);
  for (const part of parts) await dress(part, 'Gain', 1);
  translate(parts[0]!);
  for (const part of parts) await dress(part, 'Level', 2);
  expect(parts[0]!.shadowRoot!.textContent).toBe(parts[1]!.shadowRoot!.textContent);
});

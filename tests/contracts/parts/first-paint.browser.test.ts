import { describe, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { openFrame } from '../../support/frame.ts';
import { countChanged, photograph } from '../../support/pixels.ts';
import { frames } from '../../support/workbench.ts';
import { everySample, samples, tags, variants } from './samples.ts';

const rules = `<style>${await commands.firstPaintCss()}</style>`;
const reset =
  '<style>*, ::before, ::after { margin: 0; padding: 0; border: 0 solid; box-sizing: border-box }</style>';
const content = everySample + variants.join(' ');

/** An `<option>` is data: it stands in for its key until then, and after that has no box. */
function boxesIn(page: Document) {
  return [...page.body.querySelectorAll(':not(option)')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { element, box: [x, y, width, height] };
  });
}

describe.each([
  ['straight on a page', content],
  ['on a panel, under a reset', `${reset}<body><dt-panel>${content}</dt-panel>`],
  ['in a grid', `<dt-panel style="display: grid; grid-template-columns: 1fr 1fr">${content}</dt-panel>`],
])('%s', (_, markup) => {
  test.each(['left to the stylesheet', 'drawn by a server'])(
    'no part moves when its script arrives, %s',
    async (way) => {
      const body = way === 'drawn by a server' ? await commands.renderOnServer(markup) : markup;
      const { inner, loadKit } = await openFrame(rules + body);
      const before = boxesIn(inner);
      await loadKit();
      await frames();
      expect(inner.querySelector(':not(:defined)')).toBeNull();
      const moved = boxesIn(inner).flatMap(({ element, box }, at) => {
        const first = before[at]!.box;
        const isSame = box.every((side, index) => Math.abs(side - first[index]!) < 0.25);
        return isSame ? [] : `${element.outerHTML.slice(0, 90)}: ${first.join()} became ${box.join()}`;
      });
      expect(moved).toEqual([]);
    },
  );
});

test('every part has a face in its finish before its script arrives, and hidden hides it', async () => {
  const { frame, inner } = await openFrame(`${rules}<body data-finish="walnut">`);
  const empty = await photograph(frame);
  for (const tag of tags) {
    // With no words, which would show without any rule.
    inner.body.innerHTML = samples[tag].replace(/>[^<]+</g, '><').replace(/ label=".*?"/, '');
    expect(countChanged(empty, await photograph(frame), 6), tag).toBeGreaterThan(50);
    inner.querySelector(tag)!.hidden = true;
    expect(inner.querySelector(tag)!.checkVisibility(), tag).toBe(false);
  }
});

test('what a server draws is what the script draws, but for canvases and keys made from children, which it cannot see', async () => {
  const markup = `<dt-panel style="display: flex; flex-wrap: wrap; align-items: start">${everySample}
    <dt-knob value="80" marks="0, 50, 100" origin="50" readout unit="%"></dt-knob><dt-switch checked>On</dt-switch>
    <dt-fader orientation="vertical" value="20" origin="50"></dt-fader><dt-key disabled>Off</dt-key></dt-panel>`;
  const noCanvas =
    '<style>::part(canvas), ::part(option), ::part(tab), option { visibility: hidden }</style>';
  const { frame, loadKit } = await openFrame(rules + noCanvas + (await commands.renderOnServer(markup)));
  const drawn = await photograph(frame);
  await loadKit();
  await frames();
  expect(countChanged(drawn, await photograph(frame), 24)).toBeLessThan(20);
});

test.each(['keys', 'slide'])(
  'a server-drawn %s selector has each legend where the script puts it',
  async (variant) => {
    const markup = `<dt-selector variant="${variant}"><option>Short wave</option><option>FM</option></dt-selector>`;
    const { inner, loadKit } = await openFrame(rules + (await commands.renderOnServer(markup)));
    const middles = (elements: Iterable<Element>) =>
      Array.from(elements, (element) => {
        const { x, width } = element.getBoundingClientRect();
        return { text: element.textContent.trim(), x: Math.round(x + width / 2) };
      });
    const drawn = middles(inner.querySelectorAll('option'));
    await loadKit();
    await frames();
    expect(drawn).toEqual(
      middles(inner.querySelector('dt-selector')!.shadowRoot!.querySelectorAll('button')),
    );
  },
);

test('a part that had the focus when its script arrived keeps it', async () => {
  const { inner, loadKit } = await openFrame(
    await commands.renderOnServer('<dt-fader></dt-fader><dt-key>Go</dt-key>'),
  );
  inner.querySelector('dt-key')!.focus();
  await loadKit();
  await frames();
  expect(inner.activeElement?.localName).toBe('dt-key');
});

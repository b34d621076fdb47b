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

test.each(['left to the stylesheet', 'drawn by a server'])(
  'a selector with short legends keeps its box where options have none, as in WebKit, %s',
  async (way) => {
    const markup = ['keys', 'slide', 'rotary']
      .map(
        (variant) =>
          `<dt-selector variant="${variant}" label="Band">${'<option>A</option>'.repeat(3)}</dt-selector>`,
      )
      .join('');
    const body = way === 'drawn by a server' ? await commands.renderOnServer(markup) : markup;
    const { inner, loadKit } = await openFrame(rules + body);
    const noBox = '<style>@layer { ::slotted(option) { display: none !important } }</style>';
    for (const selector of inner.querySelectorAll('dt-selector')) {
      selector.shadowRoot?.append(inner.createRange().createContextualFragment(noBox));
      for (const option of selector.querySelectorAll('option')) option.style.display = 'none';
    }
    expect([...inner.querySelectorAll('option')].some((option) => option.checkVisibility())).toBe(false);
    const rounded = () => boxesIn(inner).map(({ box }) => box.map(Math.round));
    const before = rounded();
    await loadKit();
    await frames();
    expect(rounded()).toEqual(before);
  },
);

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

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

/** How many pixels change when the script takes over from a server's drawing. */
async function changeOnArrival(parts: string, style = '') {
  const markup = `<dt-panel style="display: flex; flex-wrap: wrap; align-items: start">${parts}</dt-panel>`;
  const { frame, loadKit } = await openFrame(rules + style + (await commands.renderOnServer(markup)));
  const drawn = await photograph(frame);
  await loadKit();
  await frames();
  return countChanged(drawn, await photograph(frame), 24);
}

test('what a server draws is what the script draws, but for the dots of a matrix, which are on a canvas', async () => {
  const parts = `${everySample}
    <dt-knob value="80" marks="0, 50, 100" origin="50" readout unit="%"></dt-knob><dt-switch checked>On</dt-switch>
    <dt-fader orientation="vertical" value="20" origin="50"></dt-fader><dt-key disabled>Off</dt-key>`;
  const noDots = '<style>dt-matrix::part(canvas) { visibility: hidden }</style>';
  expect(await changeOnArrival(parts, noDots)).toBeLessThan(20);
});

describe.each(['keys', 'slide', 'rotary'])('a server draws a %s selector as the script does', (variant) => {
  const options = ['Off', 'Short wave', 'FM']
    .map((name) => `<option value="${name}">${name}</option>`)
    .join('');
  test.each([
    ['at its first option', '', options],
    ['at its first open option', '', `<option disabled>Eco</option>${options}`],
    ['at its selected option', '', `${options}<option selected>AM</option><option>LW</option>`],
    ['at its value', 'value="Short wave"', `${options}<option selected>AM</option>`],
    ['from right to left', 'dir="rtl" value="FM"', options],
    ['in another finish', 'data-finish="paper" value="FM" label="Band"', options],
    ['when disabled', 'disabled', options],
    [
      'at a value that looks like markup',
      `value='"]}&lt;/style>\\🎛'`,
      `${options}<option value='"]}&lt;/style>\\🎛'>Odd</option>`,
    ],
  ])('%s', async (_, attributes, children) => {
    const selector = `<dt-selector variant="${variant}" ${attributes}>${children}</dt-selector>`;
    expect(await changeOnArrival(selector, reset)).toBeLessThan(20);
  });

  test('at once, when an option arrives late', async () => {
    const markup = `<dt-selector variant="${variant}">${options}</dt-selector>`;
    const { inner } = await openFrame(rules + (await commands.renderOnServer(markup)));
    const selector = inner.querySelector('dt-selector')!;
    await frames();
    selector.insertAdjacentHTML('beforeend', '<option selected>AM</option>');
    expect([...inner.getAnimations(), ...selector.shadowRoot!.getAnimations()]).toEqual([]);
  });
});

describe('a server draws tabs as the script does', () => {
  const pages = (count: number) =>
    Array.from({ length: count }, (_, at) => `<p data-tab="P${at}"><a href="#">Page ${at}</a></p>`).join('');
  test.each([
    ['at a later tab', `<dt-tabs selected="2">${pages(3)}</dt-tabs>`],
    ['in two rows', `<dt-tabs selected="7">${pages(8)}</dt-tabs>`],
    ['from right to left', `<dt-tabs dir="rtl">${pages(3)}</dt-tabs>`],
    ['round a child that is always shown', `<dt-tabs selected="1"><h2>Radio</h2>${pages(2)}</dt-tabs>`],
    [
      'one inside another',
      `<dt-tabs><div data-tab="In"><dt-tabs>${pages(4)}</dt-tabs></div>${pages(1)}</dt-tabs>`,
    ],
    [
      'inside a hidden tab',
      `<dt-tabs>${pages(1)}<div data-tab="In"><dt-tabs>${pages(4)}</dt-tabs></div></dt-tabs>`,
    ],
  ])('%s', async (_, tabs) => {
    expect(await changeOnArrival(tabs, reset)).toBeLessThan(20);
  });
});

test('a part that had the focus when its script arrived keeps it', async () => {
  const { inner, loadKit } = await openFrame(
    await commands.renderOnServer('<dt-fader></dt-fader><dt-key>Go</dt-key>'),
  );
  inner.querySelector('dt-key')!.focus();
  await loadKit();
  await frames();
  expect(inner.activeElement?.localName).toBe('dt-key');
});

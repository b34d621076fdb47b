import { describe, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { openFrame } from '../../support/frame.ts';
import { countChanged, photograph } from '../../support/pixels.ts';
import { frames, partOf } from '../../support/workbench.ts';
import { everySample } from './samples.ts';

const rules = `<style>${await commands.firstPaintCss()}</style>`;
const reset =
  '<style>*, ::before, ::after { margin: 0; padding: 0; border: 0 solid; box-sizing: border-box }</style>';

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

  test('with nothing to see inside a hidden ancestor', async () => {
    const markup = `<div style="visibility: hidden"><dt-selector variant="${variant}">${options}</dt-selector></div>`;
    const { frame, inner } = await openFrame(rules + (await commands.renderOnServer(markup)));
    const drawn = await photograph(frame);
    inner.querySelector('div')!.remove();
    expect(countChanged(drawn, await photograph(frame))).toBe(0);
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
    [
      "over a page's own ::before",
      `<style>p::before { background: teal; z-index: -1 }</style><dt-tabs>${pages(2)}</dt-tabs>`,
    ],
    [
      'with a hidden child that holds something fixed and visible',
      `<dt-tabs>${pages(1)}<div data-tab="B"><h2 style="position: fixed; top: 200px; visibility: visible">Hidden</h2></div></dt-tabs>`,
    ],
    [
      'mostly scrolled out of a box',
      `<div style="height: 100px; overflow: hidden"><div style="height: 75px"></div><dt-tabs>${pages(2)}</dt-tabs></div>`,
    ],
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

test('a hidden child of server-drawn tabs takes no click on its name, and no focus', async () => {
  const markup = `<dt-tabs><label data-tab="A">One</label><a data-tab="B" href="#b"><input style="visibility: visible"></a></dt-tabs>`;
  const { inner } = await openFrame(rules + (await commands.renderOnServer(markup)));
  const tabs = inner.querySelector('dt-tabs')!;
  const { x, y, width } = partOf(tabs, 'tabs').getBoundingClientRect();
  expect([0.25, 0.75].map((across) => inner.elementFromPoint(x + width * across, y + 36))).toEqual([
    tabs,
    tabs,
  ]);
  for (const hidden of inner.querySelectorAll<HTMLElement>('a, input')) hidden.focus();
  expect(inner.activeElement).toBe(inner.body);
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

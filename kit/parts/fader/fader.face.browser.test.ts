import { expect, onTestFinished, test } from 'vitest';
import { commands } from 'vitest/browser';
import { countChanged, photograph } from '../../../tests/support/pixels.ts';
import { frames, partOf, place } from '../../../tests/support/workbench.ts';
import type { DtFader } from './fader.ts';

/** The signal flutters about 30 by less than a pixel. */
async function makeLive(faders: DtFader[]) {
  const flutter = () => faders.forEach((fader) => (fader.value = fader.value === 30 ? 30.001 : 30));
  for (let count = 0; count < 8; count++) flutter();
  const timer = setInterval(flutter, 10);
  onTestFinished(() => clearInterval(timer));
  await frames();
}

test.each(['', 'readout', 'orientation="vertical" readout marks="0, 20, 100"'])(
  'four live faders with [%s] need two layers more than at rest',
  async (attributes) => {
    const markup = `<dt-fader label="Level" step="any" value="30" ${attributes}></dt-fader>`;
    const { one } = await place(
      `<div style="display: flex; flex-wrap: wrap; gap: 12px">${markup.repeat(4)}</div>`,
    );
    await frames();
    const atRest = await commands.countLayers();
    await makeLive([...one('div').querySelectorAll('dt-fader')]);
    await expect.poll(commands.countLayers, { timeout: 10_000 }).toBe(atRest + 2);
  },
);

test.each([
  ['mirrored', 'scale: -1 1', ''],
  ['on its side', 'rotate: 90deg', ''],
  [
    'on the back of a card that has been turned over',
    'rotate: y 180deg; transform-style: preserve-3d',
    'rotate: y 180deg',
  ],
  ['seen from behind', 'rotate: y 180deg', ''],
  ['seen from behind in a scene with depth', 'rotate: y 180deg; transform-style: preserve-3d', ''],
  ['turned over itself', '', 'rotate: y 180deg'],
])('a live fader still shows when it is %s', async (_, outer, inner) => {
  const { one } = await place(
    `<section style="width: 200px; padding: 80px 0"><div style="${outer}">
      <dt-fader step="any" value="30" style="${inner}"></dt-fader></div></section>`,
  );
  const resting = await photograph(one('section'));
  await makeLive([one('dt-fader')]);
  expect(countChanged(resting, await photograph(one('section')), 128)).toBeLessThan(50);
});

test('a page can arrange the label and the slider from the fader itself', async () => {
  const fader = (
    await place(
      '<dt-fader label="Level" style="flex-direction: row; align-items: end; gap: 13px; height: 100px"></dt-fader>',
    )
  ).one('dt-fader');
  partOf(fader, 'slider').style.flex = '1';
  const [whole, slider, label] = [fader, partOf(fader, 'slider'), partOf(fader, 'label')].map((each) =>
    each.getBoundingClientRect(),
  );
  expect([slider!.left, label!.left - slider!.right, label!.right, label!.bottom]).toEqual([
    whole!.left,
    13,
    whole!.right,
    whole!.bottom,
  ]);
});

test.each(['block', 'inline-block', 'flex'])('with display: %s it keeps its size', async (display) => {
  const { one } = await place(
    `<dt-fader label="Level"></dt-fader><dt-fader label="Level" style="display: ${display}"></dt-fader>`,
  );
  const sizeOf = (fader: DtFader) => [fader.offsetHeight, partOf(fader, 'slider').offsetWidth];
  expect(sizeOf(one('dt-fader', 1))).toEqual(sizeOf(one('dt-fader')));
});

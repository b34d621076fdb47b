import { afterEach, expect, test } from 'vitest';
import { countChanged, photograph } from '../../../tests/support/pixels.ts';
import { frames, place } from '../../../tests/support/workbench.ts';
import { looks, looksOf, setLook, settle } from './index.ts';

afterEach(() => document.documentElement.style.removeProperty('--dt-motion'));

test('a look wins over the finish that an app names', async () => {
  expect(new Set(looks.map(({ name }) => name)).size).toBe(24);
  const { root } = await place('<p data-finish="brass" data-finish-dark="olive" data-volume="tactile"></p>');
  setLook(looksOf(['acme'])[1], root);
  expect(Object.assign({}, root.querySelector('p')?.dataset)).toEqual({ finish: 'acme', volume: 'quiet' });
});

test('it waits for a needle to come to rest', async () => {
  const { root } = await place('<dt-meter data-motion="full" value="0"></dt-meter>');
  const meter = root.querySelector('dt-meter');
  const angle = () => meter.shadowRoot.querySelector('[part=needle]').style.transform;
  const before = angle();
  meter.value = 90;
  await settle({ freeze: false });
  const after = angle();
  await frames();
  expect(after).not.toBe(before);
  expect(angle()).toBe(after);
});

test('what blinks and scrolls looks the same however long it ran', async () => {
  async function picture(waits: number, startsIn?: number) {
    document.documentElement.style.removeProperty('--dt-motion');
    const { root } = await place(
      '<div data-motion="full" style="width: 300px"><dt-lamp color="red" blink></dt-lamp><dt-matrix marquee text="Round and round"></dt-matrix></div>',
    );
    for (let wait = 0; wait < waits; wait++) await frames();
    // On a busy machine, the compositor can start an animation ahead of the page's clock.
    const [blink] = root.querySelector('dt-lamp').shadowRoot.getAnimations();
    if (startsIn) blink.startTime = Number(document.timeline.currentTime) + startsIn;
    await settle();
    const taken = await photograph(root);
    root.remove();
    return taken;
  }
  const first = await picture(0);
  expect(countChanged(first, await picture(12), 0)).toBe(0);
  expect(countChanged(first, await picture(2, 50), 0)).toBe(0);
});

test('it names what will not settle', async () => {
  const { root } = await place('');
  root.innerHTML = '<dt-misspelt></dt-misspelt>';
  await expect(settle({ timeout: 50 })).rejects.toThrow('<dt-misspelt> is not defined');
});

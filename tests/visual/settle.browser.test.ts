import { afterEach, expect, test } from 'vitest';
import { settle } from '../../kit/integrations/testing/index.ts';
import { originals } from '../../originals/list.ts';
import { countChanged, photograph } from '../support/pixels.ts';
import { frames, place } from '../support/workbench.ts';

afterEach(() => document.documentElement.style.removeProperty('--dt-motion'));

test.each(originals)('%s, left to its demo, settles to the same picture each time', async (game) => {
  await import(`../../originals/${game}/index.ts`);
  async function picture(waits: number) {
    document.documentElement.style.removeProperty('--dt-motion');
    const { root } = await place(`<div style="width: 320px"><dt-${game} storage="off"></dt-${game}></div>`);
    for (let wait = 0; wait < waits; wait++) await frames();
    await settle({ timeout: 120_000 });
    const taken = await photograph(root);
    root.remove();
    return taken;
  }
  expect(countChanged(await picture(0), await picture(8), 1)).toBe(0);
});

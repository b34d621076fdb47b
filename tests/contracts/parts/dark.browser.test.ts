import { afterEach, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { countChanged, photograph } from '../../support/pixels.ts';
import { frames, place } from '../../support/workbench.ts';
import { everySample } from './samples.ts';

afterEach(() => commands.emulateMedia({ colorScheme: 'light' }));

test('data-finish-dark follows the colour scheme live, canvases included', async () => {
  const { root } = await place(`<div data-motion="reduce" style="width: 420px">${everySample}</div>`);
  async function picture(finish: string, finishDark: string, colorScheme: 'light' | 'dark') {
    Object.assign(root.dataset, { finish, finishDark });
    await frames();
    await commands.emulateMedia({ colorScheme });
    await frames();
    return photograph(root);
  }
  // Olive's rule comes after Graphite's in the stylesheet.
  const [olive, graphite] = [await picture('olive', '', 'light'), await picture('graphite', '', 'light')];
  expect(countChanged(olive, await picture('olive', 'graphite', 'light'), 2)).toBe(0);
  expect(countChanged(graphite, await picture('olive', 'graphite', 'dark'), 2)).toBe(0);
  expect(countChanged(olive, graphite, 2)).toBeGreaterThan(1000);
});

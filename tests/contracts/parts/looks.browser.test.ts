import { expect, test } from 'vitest';
import { countChanged, photograph } from '../../support/pixels.ts';
import { frames, place } from '../../support/workbench.ts';
import { everySample } from './samples.ts';

const nested = (...layers: string[]) =>
  `<div data-motion="reduce" style="width: 420px">${layers.map((layer) => `<div ${layer}>`).join('')}${everySample}`;

async function picture(markup: string, change?: (root: HTMLElement) => void) {
  const { root } = await place(markup);
  change?.(root);
  await frames();
  const taken = await photograph(root);
  root.remove();
  return taken;
}

const walnut = 'data-finish="walnut"';
const quiet = 'data-volume="quiet"';

test('finish and volume give one look, however they are nested, placed or switched', async () => {
  const wanted = await picture(nested(`${walnut} ${quiet}`));
  const differences = {
    'finish outside': await picture(nested(walnut, quiet)),
    'volume outside': await picture(nested(quiet, walnut)),
    'inside another look': await picture(nested('data-finish="paper" data-volume="tactile"', quiet, walnut)),
    'on each part, live': await picture(nested('data-finish="signal"'), (root) => {
      for (const part of root.querySelectorAll<HTMLElement>('[data-finish] > *')) {
        Object.assign(part.dataset, { finish: 'walnut', volume: 'quiet' });
      }
    }),
    'on an ancestor, live': await picture(nested(''), (root) => {
      Object.assign(root.dataset, { finish: 'walnut', volume: 'quiet' });
    }),
  };
  for (const [how, taken] of Object.entries(differences)) expect(countChanged(wanted, taken, 2), how).toBe(0);
  expect(countChanged(wanted, await picture(nested(walnut)), 2)).toBeGreaterThan(1000);
  expect(countChanged(wanted, await picture(nested(quiet)), 2)).toBeGreaterThan(1000);
});

test('paper prints flat, so the volume changes nothing', async () => {
  const tactile = await picture(nested('data-finish="paper"'));
  expect(countChanged(tactile, await picture(nested('data-finish="paper"', quiet)), 1)).toBe(0);
});

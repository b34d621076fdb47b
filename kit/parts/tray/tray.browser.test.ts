import { expect, test } from 'vitest';
import { frames, place } from '../../../tests/support/workbench.ts';

test('a rectangle follows the corners of its keys, and a round well leaves them alone', async () => {
  const { one } = await place('<dt-tray><dt-key>Wide key</dt-key></dt-tray>');
  const tray = one('dt-tray');
  const radii = () => [tray, one('dt-key')].map((part) => getComputedStyle(part).borderRadius);
  expect(radii()).toEqual(['15px', '10px']);
  tray.shape = 'round';
  await frames();
  expect(radii()).toEqual(['50%', '10px']);
  expect(tray.offsetHeight).toBe(tray.offsetWidth);
});

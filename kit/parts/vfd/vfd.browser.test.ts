import { expect, test } from 'vitest';
import { photograph } from '../../../tests/support/pixels.ts';
import { place, pointIn } from '../../../tests/support/workbench.ts';

test('flush, a canvas fills it, is cut at the corners, lies under the glass and takes the pointer', async () => {
  const { root, one } = await place(
    '<dt-vfd flush style="width: 200px"><canvas width="20" height="10"></canvas></dt-vfd>',
  );
  const canvas = one('canvas');
  canvas.style.background = 'rgb(0 0 255)';
  expect(canvas.getBoundingClientRect().toJSON()).toEqual(one('dt-vfd').getBoundingClientRect().toJSON());

  const picture = await photograph(root);
  const colorAt = (across: number, down: number) => {
    const { x, y } = pointIn(canvas, across, down);
    return picture.at(x, y);
  };
  expect(colorAt(0, 0)[0]).toBeGreaterThan(200);
  expect(colorAt(0.7, 0.7)).toEqual([0, 0, 255]);
  expect(colorAt(0.08, 0.16)[0]).toBeGreaterThan(8);
  expect(document.elementFromPoint(pointIn(canvas).x, pointIn(canvas).y)).toBe(canvas);
});

import { expect, test } from 'vitest';
import { commands, page } from 'vitest/browser';
import { frames, partOf, place, pointIn, record } from '../../../tests/support/workbench.ts';

test('a press on the scale jumps to it, and a press on the side of the cap does not', async () => {
  const fader = (await place('<dt-fader value="50"></dt-fader>')).one('dt-fader');
  const events = record(fader, 'input', 'change');
  await commands.mouse(pointIn(partOf(fader, 'cap'), 0.9), 'down', 'up');
  expect([fader.value, events]).toEqual([50, []]);
  await commands.mouse(pointIn(partOf(fader, 'scale'), 0.2), 'down', 'up');
  expect([fader.value, events]).toEqual([20, ['input', 'change']]);
});

test.each([
  ['', 11, ['0', '50', '100']],
  ['min="-12" max="12"', 11, ['−12', '0', '12']],
  ['min="1" max="4"', 4, ['1', '4']],
  ['min="0.1" max="0.7" step="0.1"', 7, ['0.1', '0.4', '0.7']],
])('prints a scale for [%s]', async (attributes, count, figures) => {
  const fader = (await place(`<dt-fader ${attributes}></dt-fader>`)).one('dt-fader');
  const ticks = [...partOf(fader, 'scale').querySelectorAll('i')];
  expect([ticks.length, ticks.flatMap((tick) => tick.textContent || [])]).toEqual([count, figures]);
});

test('a vertical fader has its maximum at the top', async () => {
  const fader = (await place('<dt-fader orientation="vertical" value="100"></dt-fader>')).one('dt-fader');
  expect(pointIn(partOf(fader, 'cap')).y).toBeLessThan(pointIn(fader, 0.5, 0.2).y);
  expect(page.getByRole('slider').element().ariaOrientation).toBe('vertical');
});

test.each([
  ['', 'width', 'x'],
  ['marks="0:, 100:"', 'width', 'x'],
  ['orientation="vertical"', 'height', 'y'],
] as const)('with [%s] its cap moves by whole pixels at any length', async (attributes, length, axis) => {
  const fader = (await place(`<dt-fader ${attributes}></dt-fader>`)).one('dt-fader');
  const capAt = (value: number) => {
    fader.value = value;
    return pointIn(partOf(fader, 'cap'))[axis];
  };
  for (const pixels of [211, 333.5]) {
    fader.style[length] = `${pixels}px`;
    await frames();
    const unmoved = capAt(axis === 'x' ? 100 : 0);
    for (const value of [7, 33, 81]) {
      const moved = (capAt(value) - unmoved) * devicePixelRatio;
      expect(Math.abs(moved)).toBeGreaterThan(5);
      expect(moved).toBeCloseTo(Math.round(moved), 2);
    }
  }
});

test.each(['', 'dir="rtl"', 'orientation="vertical"'])(
  'with [%s] it lights from the origin to the cap',
  async (way) => {
    const fader = (await place(`<dt-fader ${way} origin="25" value="25"></dt-fader>`)).one('dt-fader');
    const side = way.includes('vertical') ? 'y' : 'x';
    const origin = pointIn(partOf(fader, 'cap'))[side];
    for (const value of [0, 90]) {
      fader.value = value;
      const fill = partOf(fader, 'fill');
      const ends = [pointIn(fill, 0, 0)[side], pointIn(fill, 1, 1)[side]].map(Math.round);
      const wanted = [origin, pointIn(partOf(fader, 'cap'))[side]].sort((one, other) => one - other);
      expect(ends).toEqual(wanted.map(Math.round));
    }
  },
);

test.each(['ltr', 'rtl'])(
  'at either end of its travel, it gives a %s page nothing to scroll',
  async (dir) => {
    const { one } = await place(
      `<div dir="${dir}" style="overflow: auto"><dt-fader value="0"></dt-fader><br><dt-fader value="100"></dt-fader></div>`,
    );
    one('div').style.padding = '12px';
    expect(one('div').scrollWidth).toBe(one('div').clientWidth);
  },
);

test.each(['', 'dir="rtl"', 'orientation="vertical"', 'style="zoom: 1.5"'])(
  'under a live signal the cap of [%s] is where it then rests, and at rest it follows a new length at once',
  async (attributes) => {
    const fader = (await place(`<dt-fader ${attributes}></dt-fader>`)).one('dt-fader');
    const capAt = () => {
      const { x, y } = partOf(fader, 'cap').getBoundingClientRect();
      return [x, y].map((side) => Math.round(side * 10) / 10);
    };
    for (let value = 20; value <= 37; value++) fader.value = value;
    expect(fader.matches('[data-live]')).toBe(true);
    const live = capAt();
    await expect.poll(() => fader.matches('[data-live]'), { timeout: 10_000 }).toBe(false);
    expect(capAt()).toEqual(live);

    // Printing lays a page out with no frame, so no observer can help.
    Object.assign(fader.style, { width: '300px', height: '300px' });
    const atOnce = capAt();
    await frames();
    for (const [axis, side] of capAt().entries()) expect(Math.abs(side - atOnce[axis]!)).toBeLessThan(2);
  },
);

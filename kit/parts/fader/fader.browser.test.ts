import { describe, expect, onTestFinished, test } from 'vitest';
import { commands, page } from 'vitest/browser';
import { countChanged, photograph } from '../../../tests/support/pixels.ts';
import { frames, partOf, place, pointIn, record } from '../../../tests/support/workbench.ts';
import type { DtFader } from './fader.ts';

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
] as const)(
  'with [%s] its cap moves by the same whole pixels, live or not',
  async (attributes, length, axis) => {
    for (const pixels of [211, 333.5]) {
      const fader = (await place(`<dt-fader ${attributes}></dt-fader>`)).one('dt-fader');
      const capAt = (value: number) => {
        fader.value = value;
        return pointIn(partOf(fader, 'cap'))[axis];
      };
      fader.style[length] = `${pixels}px`;
      await frames();
      const pictures = [];
      for (const isLive of [false, true]) {
        if (isLive) for (let value = 1; value <= 8; value++) fader.value = value;
        const unmoved = capAt(axis === 'x' ? 100 : 0);
        for (const value of [7, 33, 81]) {
          const moved = (capAt(value) - unmoved) * devicePixelRatio;
          expect(Math.abs(moved)).toBeGreaterThan(5);
          expect(moved).toBeCloseTo(Math.round(moved), 2);
        }
        expect(fader.matches('[data-live]')).toBe(isLive);
        pictures.push(await photograph(fader));
      }
      // A layer blends the slot's round ends a few levels differently.
      expect(countChanged(pictures[0]!, pictures[1]!, 16)).toBe(0);
    }
  },
);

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

describe.each([
  ['', 'x'],
  ['dir="rtl"', 'x'],
  ['orientation="vertical"', 'y'],
] as const)('with [%s], under a live signal', (attributes, axis) => {
  /** The signal flutters about 30 by less than a pixel, and a second fader rests there. */
  async function placeLiveFader() {
    const markup = `<dt-fader step="any" value="30" ${attributes}></dt-fader>`;
    const { one } = await place(`<p>${markup}</p>`.repeat(2));
    const [fader, resting] = [one('dt-fader'), one('dt-fader', 1)];
    const flutter = () => (fader.value = fader.value === 30 ? 30.001 : 30);
    for (let count = 0; count < 8; count++) flutter();
    const timer = setInterval(flutter, 10);
    onTestFinished(() => clearInterval(timer));
    await frames();
    return { fader, resting, stop: () => clearInterval(timer) };
  }

  const capIn = (fader: DtFader) => {
    const [cap, whole] = [pointIn(partOf(fader, 'cap')), pointIn(fader)];
    return [Math.round(cap.x - whole.x), Math.round(cap.y - whole.y)];
  };

  test('a press beside the middle of the cap holds it, and one further off jumps', async () => {
    const { fader } = await placeLiveFader();
    const events = record(fader, 'dt-gesture-start', 'input');
    const cap = pointIn(partOf(fader, 'cap'));
    await commands.mouse({ ...cap, [axis]: cap[axis] + 20 }, 'down', 'up');
    expect([fader.matches('[data-live]'), events]).toEqual([true, ['dt-gesture-start']]);
    await commands.mouse({ ...cap, [axis]: cap[axis] + 25 }, 'down', 'up');
    expect(events).toEqual(['dt-gesture-start', 'dt-gesture-start', 'input']);
  });

  test('its cap has no target of its own, and has one again at rest', async () => {
    const { fader, stop } = await placeLiveFader();
    const cap = partOf(fader, 'cap');
    expect(getComputedStyle(cap, '::after').content).toBe('none');
    stop();
    await expect.poll(() => fader.matches('[data-live]'), { timeout: 10_000 }).toBe(false);
    const events = record(fader, 'dt-gesture-start', 'input');
    const centre = pointIn(cap);
    await commands.mouse({ ...centre, [axis]: centre[axis] + 20 }, 'down', 'up');
    expect(events).toEqual(['dt-gesture-start']);
  });

  test('its cap follows a new length, and what a page gives the slider', async () => {
    const { fader, resting } = await placeLiveFader();
    for (const each of [fader, resting]) {
      each.style[axis === 'x' ? 'width' : 'height'] = '301px';
      partOf(each, 'slider').style.cssText = 'margin: 3px 5px 7px 9px; padding: 8px 6px 4px 2px';
    }
    await frames();
    expect([fader.matches('[data-live]'), capIn(fader)]).toEqual([true, capIn(resting)]);
  });

  test('its cap keeps its place on a screen with another pixel ratio', async () => {
    const { fader, resting } = await placeLiveFader();
    onTestFinished(() => commands.setPixelRatio(1));
    await commands.setPixelRatio(2);
    await frames();
    expect([fader.matches('[data-live]'), capIn(fader)]).toEqual([true, capIn(resting)]);
  });

  test('its cap keeps its place in a copy, and when a page strips `data-live`', async () => {
    const { fader, resting } = await placeLiveFader();
    const copy = fader.cloneNode() as DtFader;
    fader.after(copy);
    fader.removeAttribute('data-live');
    await frames();
    expect([capIn(fader), capIn(copy)]).toEqual([capIn(resting), capIn(resting)]);
  });
});

test('a readout and a fill that are taken away and put back still follow the value', async () => {
  const fader = (await place('<dt-fader readout origin="0" value="10"></dt-fader>')).one('dt-fader');
  Object.assign(fader, { readout: false, origin: null });
  await fader.updateComplete;
  Object.assign(fader, { readout: true, origin: 0 });
  await frames();
  fader.value = 75;
  expect(partOf(fader, 'readout').textContent).toBe('75');
  expect(pointIn(partOf(fader, 'fill'), 1).x).toBeCloseTo(pointIn(partOf(fader, 'cap')).x, 0);
});

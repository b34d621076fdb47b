import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { frames, partOf, place, pointIn, record, recordWarnings } from '../../support/workbench.ts';

describe.each(['dt-knob', 'dt-fader'] as const)('%s', (tag) => {
  const placeRange = async (attributes: string) => (await place(`<${tag} ${attributes}></${tag}>`)).one(tag);

  test('takes arrows, Page keys, Home and End, and stops at the ends in silence', async () => {
    const range = await placeRange('min="-20" max="80" step="2" value="0"');
    const values: number[] = [];
    range.addEventListener('change', () => values.push(range.value));
    range.focus();
    await userEvent.keyboard('{ArrowUp}{ArrowRight}{ArrowDown}{ArrowLeft}{PageUp}{PageDown}');
    await userEvent.keyboard('{End}{ArrowUp}{Home}{PageDown}{Control>}{ArrowUp}{/Control}');
    expect(values).toEqual([2, 4, 2, 0, 10, 0, 80, -20]);
  });

  test('tells a screen reader its value', async () => {
    await placeRange('label="Gain" min="-12" max="12" value="-6" valuetext="−6 decibels"');
    const slider = page.getByRole('slider', { name: 'Gain' }).element();
    expect([slider.ariaValueMin, slider.ariaValueMax, slider.ariaValueNow, slider.ariaValueText]).toEqual([
      '-12',
      '12',
      '-6',
      '−6 decibels',
    ]);
  });

  test('takes strings as properties, in any order', async () => {
    const warnings = recordWarnings();
    const range = await placeRange('');
    Object.assign(range, { value: '440.5', step: '0.5', max: '880', min: '220' });
    await frames();
    expect([range.value, range.min, range.max, range.step, warnings]).toEqual([440.5, 220, 880, 0.5, []]);
  });

  test('snaps as a native range input does', async () => {
    const range = await placeRange('');
    recordWarnings();
    const tenths = (min: number, max: number) => fc.integer({ min, max });
    await fc.assert(
      fc.property(
        tenths(-500, 500),
        tenths(0, 900),
        tenths(1, 70),
        tenths(-900, 1500),
        (low, span, step, value) => {
          const settings = { min: low / 10, max: (low + span) / 10, step: step / 10, value: value / 10 };
          const native = Object.assign(document.createElement('input'), { type: 'range' }, settings);
          expect(Object.assign(range, settings).value).toBe(native.valueAsNumber);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  test('reports a drag as many inputs and one change, and ends it when disabled', async () => {
    const range = await placeRange('value="50"');
    const events = record(range, 'input', 'change');
    const { x, y } = pointIn(partOf(range, 'cap'));
    await commands.mouse({ x, y }, 'down', { x: x + 10, y }, { x: x + 20, y });
    expect(document.activeElement).toBe(range);
    range.disabled = true;
    await commands.mouse({ x: x + 40, y }, 'up');
    expect(events).toEqual(['input', 'input', 'change']);
  });

  test('follows a finger, and goes back if the browser cancels the touch', async () => {
    const range = await placeRange('value="50"');
    const events = record(range, 'change');
    const { x, y } = pointIn(partOf(range, 'cap'));
    await commands.touch('touchStart', [{ x, y }]);
    await commands.touch('touchMove', [{ x: x + 40, y }]);
    await expect.poll(() => range.value).toBeGreaterThan(65);
    await commands.touch('touchCancel', []);
    await expect.poll(() => range.value).toBe(50);
    expect(events).toEqual([]);
  });
});

describe.each([
  { style: 'scale: 0.5', turn: 0 },
  { style: 'zoom: 1.5', turn: 0 },
  { style: 'rotate: 90deg', turn: 90 },
  { style: 'rotate: 200deg; scale: 1.4', turn: 200 },
])('under an ancestor with $style', ({ style, turn }) => {
  const under = (markup: string) => place(`<div style="margin: 130px; ${style}">${markup}</div>`);

  test.each(['horizontal', 'vertical'])(
    'a %s fader keeps its cap under the pointer from end to end',
    async (way) => {
      const fader = (await under(`<dt-fader orientation="${way}"></dt-fader>`)).one('dt-fader');
      const capAt = async (value: number) => {
        fader.value = value;
        await fader.updateComplete;
        return pointIn(partOf(fader, 'cap'));
      };
      const [top, quarter, bottom, middle] = [
        await capAt(100),
        await capAt(25),
        await capAt(0),
        await capAt(50),
      ];
      const values: number[] = [];
      await commands.mouse(middle, 'down');
      for (const point of [top, quarter, bottom]) {
        await commands.mouse(point);
        values.push(fader.value);
      }
      await commands.mouse('up');
      expect(values).toEqual([100, 25, 0]);
    },
  );

  test('a knob follows its rim from end to end', async () => {
    const knob = (await under('<dt-knob value="0"></dt-knob>')).one('dt-knob');
    const { x, y } = pointIn(partOf(knob, 'dial'));
    const reach = partOf(knob, 'dial').getBoundingClientRect().width * 0.33;
    const rim = (degrees: number) => {
      const radians = ((degrees + turn) * Math.PI) / 180;
      return { x: x + reach * Math.sin(radians), y: y - reach * Math.cos(radians) };
    };
    await commands.mouse(rim(-135), 'down', rim(-60), rim(0));
    expect(knob.value).toBe(50);
    await commands.mouse(rim(70), rim(140));
    expect(knob.value).toBe(100);
    await commands.mouse(rim(40), rim(-50), rim(-140), 'up');
    expect(knob.value).toBe(0);
  });
});

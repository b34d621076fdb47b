import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { emulate, frames, partOf, place, recordWarnings } from '../../../tests/support/workbench.ts';

const degreesOf = (meter: Element) =>
  parseFloat(partOf(meter, 'needle').style.transform.slice('rotate('.length));

function countFrames() {
  const spy = vi.spyOn(window, 'requestAnimationFrame');
  onTestFinished(() => spy.mockRestore());
  return spy.mock.calls;
}

test.each([
  ['value="0"', -39, '0'],
  ['value="75"', 19.5, '75'],
  ['value="900"', 39, '100'],
  ['value="-3" min="-20" max="3" middle="-3"', 0, '-3'],
])('[%s] starts at %d degrees and reads %s', async (attributes, degrees, reading) => {
  recordWarnings();
  const meter = (await place(`<dt-meter label="Load" ${attributes}></dt-meter>`)).one('dt-meter');
  expect(degreesOf(meter)).toBeCloseTo(degrees);
  expect(page.getByRole('meter', { name: 'Load' }).element().ariaValueNow).toBe(reading);
});

test('a screen reader has its legend, and each new value at once with its unit', async () => {
  const meter = (await place('<dt-meter unit="µs">Left</dt-meter>')).one('dt-meter');
  meter.value = 12.34567;
  await meter.updateComplete;
  expect(page.getByRole('meter', { name: 'Left' }).element().ariaValueText).toBe('12.35 µs');
  expect(partOf(meter, 'unit').innerText).toBe('µs');
  meter.unit = '';
  await meter.updateComplete;
  expect(page.getByRole('meter').element().ariaValueText).toBeNull();
});

test('the needle swings to a new reading, and then asks for no more frames', async () => {
  const meter = (await place('<dt-meter></dt-meter>')).one('dt-meter');
  meter.value = 50;
  await meter.updateComplete;
  expect(degreesOf(meter)).toBe(-39);
  const asked = countFrames();
  await expect
    .poll(
      async () => {
        asked.length = 0;
        await frames(2);
        return [asked.length - 2, degreesOf(meter)];
      },
      { timeout: 10_000 },
    )
    .toEqual([0, 0]);
});

test.each([
  ['reduce', 'auto'],
  ['no-preference', 'reduce'],
] as const)('with the system on %s and data-motion="%s" the needle has no weight', async (system, motion) => {
  await emulate({ reducedMotion: system });
  const meter = (await place(`<dt-meter data-motion="${motion}"></dt-meter>`)).one('dt-meter');
  meter.value = 100;
  await meter.updateComplete;
  expect(degreesOf(meter)).toBe(39);
});

test('out of view it asks for no frames, and it comes back showing its reading', async () => {
  const meter = (await place('<dt-meter style="position: fixed; top: -900px"></dt-meter>')).one('dt-meter');
  await frames(3);
  const asked = countFrames();
  meter.value = 100;
  await meter.updateComplete;
  expect(asked).toEqual([]);
  meter.style.top = '0';
  await expect.poll(() => degreesOf(meter)).toBe(39);
});

test('taken from the page in mid-swing, it goes straight to its reading, and to any later one', async () => {
  const meter = (await place('<dt-meter></dt-meter>')).one('dt-meter');
  meter.value = 100;
  meter.remove();
  expect(degreesOf(meter)).toBe(39);
  meter.value = 50;
  expect(degreesOf(meter)).toBe(0);
});

test('marks thin out on a small meter, and stay 11 px and on its card', async () => {
  const marks = Array.from({ length: 21 }, (_, at) => at * 5).join();
  const meter = (await place(`<dt-meter marks="${marks}" style="width: 130px"></dt-meter>`)).one('dt-meter');
  const shown = [...meter.shadowRoot!.querySelectorAll<HTMLElement>('[part=mark]:not([hidden])')];
  expect(shown.length).toBeLessThan(8);
  expect([shown[0]!.innerText, shown.at(-1)!.innerText]).toEqual(['0', '100']);
  expect(getComputedStyle(shown[0]!).fontSize).toBe('11px');
  expect(shown.at(-1)!.getBoundingClientRect().right).toBeLessThan(meter.getBoundingClientRect().right - 5);
});

test('under a live signal the needle is one flat colour on the same pivot, and at rest it has its shadow again', async () => {
  const meter = (await place('<dt-meter></dt-meter>')).one('dt-meter');
  const needle = partOf(meter, 'needle');
  const isFlat = () => getComputedStyle(needle).backgroundImage === 'none';
  const [left, origin] = [needle.offsetLeft, getComputedStyle(needle).transformOrigin];
  for (let change = 0; change < 20; change++) meter.value = 30;
  expect(isFlat()).toBe(false);
  for (let value = 0; value < 20; value++) meter.value = value;
  expect(isFlat()).toBe(true);
  expect(getComputedStyle(needle).backgroundColor).toBe(getComputedStyle(needle).color);
  expect([needle.offsetLeft, getComputedStyle(needle).transformOrigin]).toEqual([left, origin]);
  await expect.poll(isFlat, { timeout: 10_000 }).toBe(false);
});

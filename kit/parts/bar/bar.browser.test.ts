import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { countChanged, photograph } from '../../../tests/support/pixels.ts';
import { partOf, place, recordWarnings } from '../../../tests/support/workbench.ts';

test.each([
  ['value="40"', 4, '40'],
  ['value="3" max="8" segments="8"', 3, '3'],
  ['value="0" min="-1" max="1" segments="4"', 2, '0'],
  ['value="900"', 10, '100'],
  ['value="-9"', 0, '0'],
  ['value="5" min="5" max="5"', 0, '5'],
])('[%s] lights %i segments and reads %s', async (attributes, lit, reading) => {
  recordWarnings();
  await place(`<dt-bar label="Charge" ${attributes}></dt-bar>`);
  const meter = page.getByRole('meter', { name: 'Charge' }).element();
  const shown = [...meter.children].filter((segment) => getComputedStyle(segment).opacity === '1');
  expect([shown.length, meter.ariaValueNow]).toEqual([lit, reading]);
});

const boxesOf = (bar: Element, part: string) =>
  Array.from(bar.shadowRoot!.querySelectorAll(`[part~=${part}]`), (segment) =>
    segment.getBoundingClientRect(),
  );

test.each(['ltr', 'rtl'])('a vertical bar fills upward on an %s page', async (dir) => {
  const bar = (await place(`<dt-bar dir="${dir}" orientation="vertical" value="30"></dt-bar>`)).one('dt-bar');
  const { bottom, width, height } = bar.getBoundingClientRect();
  const lit = boxesOf(bar, 'lit');
  expect([lit.length, lit[0]!.bottom, lit[0]!.width]).toEqual([3, expect.closeTo(bottom, 0), width]);
  expect(lit[2]!.top).toBeGreaterThan(bottom - height * 0.31);
});

test.each([
  ['horizontal', 'height'],
  ['vertical', 'width'],
] as const)('the zones of a %s bar differ in colour and in %s', async (orientation, breadth) => {
  const { one } = await place(
    `<dt-bar orientation="${orientation}" min="-50" max="0" amber="-20" red="-5" value="0"></dt-bar>`,
  );
  const bar = one('dt-bar');
  expect([boxesOf(bar, 'amber').length, boxesOf(bar, 'red').length]).toEqual([3, 1]);
  const zones = ['segment', 'amber', 'red'].map((part) => partOf(bar, part));
  expect(new Set(zones.map((segment) => getComputedStyle(segment).backgroundColor)).size).toBe(3);
  const [green, amber, red] = zones.map((segment) => segment.getBoundingClientRect()[breadth]);
  expect(Math.min(amber! - green!, red! - amber!)).toBeGreaterThan(1);
});

test('the peak stays on for a moment after the level falls, and leaves no timer behind', async () => {
  const bar = (await place('<dt-bar peak value="80"></dt-bar>')).one('dt-bar');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const shown = async (value: number, milliseconds = 0) => {
    bar.value = value;
    await bar.updateComplete;
    vi.advanceTimersByTime(milliseconds);
    await bar.updateComplete;
    return Array.from(partOf(bar, 'meter').children, ({ part }) => Number(part.contains('lit'))).join('');
  };
  expect(await shown(20, 1000)).toBe('1100000100');
  expect(await shown(30, 300)).toBe('1110000000');
  expect(await shown(90, 5000)).toBe('1111111110');
  expect(await shown(0)).toBe('0000000010');
  bar.remove();
  await bar.updateComplete;
  expect(vi.getTimerCount()).toBe(0);
});

test('a bar that keeps moving changes no opacity, looks the same, and goes back when it rests', async () => {
  const { root, one } = await place('<dt-bar value="40"></dt-bar>');
  const bar = one('dt-bar');
  const atRest = await photograph(root);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const lastOpacity = () => getComputedStyle(partOf(bar, 'meter').lastElementChild!).opacity;
  for (let value = 60; value >= 40; value--) await Object.assign(bar, { value }).updateComplete;
  expect(lastOpacity()).toBe('1');
  expect(countChanged(atRest, await photograph(root), 40)).toBe(0);
  vi.advanceTimersByTime(1000);
  await bar.updateComplete;
  expect([lastOpacity(), vi.getTimerCount()]).toEqual(['0.12', 0]);
});

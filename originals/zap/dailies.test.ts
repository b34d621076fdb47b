import { expect, it } from 'vitest';
import { dailyRecord, dateAt, millisecondsToMidnight, runOfDays, weekUpTo } from './dailies.ts';

const cleared = ['2028-02-25', '2028-02-28', '2028-02-29', '2028-03-01'];

it.each([
  ['2028-02-27', 0],
  ['2028-02-29', 2],
  ['2028-03-01', 3],
  ['2028-03-02', 3],
  ['2028-03-03', 0],
])('counts the run of days on %s as %i', (date, days) => {
  expect(runOfDays(cleared, date)).toBe(days);
});

it('gives the last week, oldest day first', () => {
  expect(weekUpTo(cleared, '2028-03-02').map(Number)).toEqual([1, 0, 0, 1, 1, 1, 0]);
});

it('finds the best daily among dated and undated scores, and no others', () => {
  const best = { 'level-30': 12_000, daily: 3400, 'daily-2028-03-01': 3300 };
  expect([{}, best, { ...best, 'daily-2028-03-02': 3500 }].map(dailyRecord)).toEqual([0, 3400, 3500]);
});

it('changes the day at midnight UTC', () => {
  const time = Date.parse('2031-03-01T18:59:00-05:00');
  expect([dateAt(time), millisecondsToMidnight(time)]).toEqual(['2031-03-01', 60_000]);
  expect(dateAt(time + 60_000)).toBe('2031-03-02');
});

import { expect, it } from 'vitest';
import { dateAt, millisecondsToMidnight, resultOn, runOfDays, withResult } from './dailies.ts';

const won = { score: 3200, cleared: true };

it("keeps each date's best score, and a win once there is one", () => {
  let dailies = withResult({}, '2026-12-24', { score: 3400, cleared: false });
  dailies = withResult(dailies, '2026-12-24', won);
  dailies = withResult(dailies, '2026-12-24', { score: 0, cleared: false });
  dailies = withResult(dailies, '2026-12-25', { score: 100, cleared: false });
  expect(dailies).toEqual({
    '2026-12-24': { score: 3400, cleared: true },
    '2026-12-25': { score: 100, cleared: false },
  });
});

it.each([
  ['2028-02-27', 0],
  ['2028-02-29', 2],
  ['2028-03-01', 3],
  ['2028-03-02', 3],
  ['2028-03-03', 0],
])('counts the run of days on %s as %i', (date, days) => {
  const dailies = {
    '2028-02-28': won,
    '2028-02-29': won,
    '2028-03-01': won,
    '2028-03-02': { score: 900, cleared: false },
  };
  expect(runOfDays(dailies, date)).toBe(days);
});

it('reads past a bad entry, and leaves it be', () => {
  const dailies = withResult(
    { '2026-12-22': 'junk', '2026-12-23': null, '2026-12-24': won },
    '2026-12-25',
    won,
  );
  expect([resultOn(dailies, '2026-12-22'), runOfDays(dailies, '2026-12-25')]).toEqual([undefined, 2]);
  expect(dailies['2026-12-22']).toBe('junk');
});

it('changes the day at midnight UTC', () => {
  const time = Date.parse('2031-03-01T18:59:00-05:00');
  expect([dateAt(time), millisecondsToMidnight(time)]).toEqual(['2031-03-01', 60_000]);
  expect(dateAt(time + 60_000)).toBe('2031-03-02');
});

/** The player's results in each day's jar, and the run of days that they make. */

const dayMilliseconds = 86_400_000;

/** The UTC date, so that it is one jar worldwide. */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function millisecondsToMidnight(time: number): number {
  return dayMilliseconds - (time % dayMilliseconds);
}

function daysBefore(date: string, days: number): string {
  return dateAt(Date.parse(date) - days * dayMilliseconds);
}

/** How many days in a row are cleared, up to `date`. A jar still to be cleared on that day breaks no run. */
export function runOfDays(cleared: readonly string[], date: string): number {
  const dates = new Set(cleared);
  const start = dates.has(date) ? 0 : 1;
  let days = 0;
  while (dates.has(daysBefore(date, start + days))) days++;
  return days;
}

/** Whether each of the seven days that end with `date` is cleared. */
export function weekUpTo(cleared: readonly string[], date: string): boolean[] {
  return [6, 5, 4, 3, 2, 1, 0].map((back) => cleared.includes(daysBefore(date, back)));
}

/** The best score of any day. Version 0.1.0 kept a single one with no date, as `daily`, and that counts too. */
export function dailyRecord(best: Record<string, number>): number {
  const scores = Object.entries(best).filter(([table]) => /^daily(-\d{4}-\d\d-\d\d)?$/.test(table));
  return Math.max(0, ...scores.map(([, score]) => score));
}

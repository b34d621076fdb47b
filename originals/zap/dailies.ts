/** The player's result in each day's jar, and the run of days that they make. */

export interface DailyResult {
  /** The best score of the day's tries. */
  score: number;
  cleared: boolean;
}

/** By date. An entry is checked only when it is read, so that a bad one hides no other. */
export type Dailies = Record<string, unknown>;

const dayMilliseconds = 86_400_000;

/** The UTC date, so that it is one jar worldwide. */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function daysBefore(date: string, days: number): string {
  return dateAt(Date.parse(date) - days * dayMilliseconds);
}

export function millisecondsToMidnight(time: number): number {
  return dayMilliseconds - (time % dayMilliseconds);
}

export function resultOn(dailies: Dailies, date: string): DailyResult | undefined {
  const { score, cleared } = (dailies[date] ?? {}) as Partial<DailyResult>;
  return typeof score === 'number' && typeof cleared === 'boolean' ? { score, cleared } : undefined;
}

/** A later try never takes back a win or a higher score. */
export function withResult(dailies: Dailies, date: string, { score, cleared }: DailyResult): Dailies {
  const earlier = resultOn(dailies, date) ?? { score, cleared };
  const result = { score: Math.max(score, earlier.score), cleared: cleared || earlier.cleared };
  return { ...dailies, [date]: result };
}

/** How many days in a row are cleared, up to `date`. A jar still to be cleared on that day breaks no run. */
export function runOfDays(dailies: Dailies, date: string): number {
  const isCleared = (back: number): boolean => resultOn(dailies, daysBefore(date, back))?.cleared ?? false;
  const start = isCleared(0) ? 0 : 1;
  let days = 0;
  while (isCleared(start + days)) days++;
  return days;
}

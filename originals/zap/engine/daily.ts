import { fail, type Check } from '../../shared/engine/index.ts';

function daysInMonth(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

export function isDate(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const [year = 0, month = 0, day = 0] = value.split('-').map(Number);
  return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}

export const checkDate: Check<string> = (value, field) =>
  isDate(value) ? value : fail(field, 'a date such as "2026-12-01"', value);

/** A daily's seed is its date without the hyphens, so a share link says which day it was. */
export function seedOfDate(date: string): number {
  return Number(date.replaceAll('-', ''));
}

export function dateOfSeed(seed: number): string {
  return String(seed)
    .padStart(8, '0')
    .replace(/^(\d+)(\d\d)(\d\d)$/, '$1-$2-$3');
}

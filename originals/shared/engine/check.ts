/**
 * Checks for data from outside: configs, snapshots, options and stored values.
 * Each returns a fresh copy of a valid value, or throws an error that names the field.
 */
export type Check<T> = (value: unknown, field: string) => T;

export type Shape<T> = { [Key in keyof T]-?: Check<T[Key]> };

export interface Range {
  min?: number;
  max?: number;
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function describeRange({ min, max }: Range): string {
  if (min !== undefined && max !== undefined) return min === max ? ` ${min}` : ` from ${min} to ${max}`;
  if (min !== undefined) return ` from ${min} up`;
  return max === undefined ? '' : ` up to ${max}`;
}

function within(value: number, { min = -Infinity, max = Infinity }: Range): boolean {
  return value >= min && value <= max;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fail(field: string, expected: string, value: unknown): never {
  throw new TypeError(`${field} must be ${expected}, not ${describe(value)}`);
}

/** It is a check as it stands. Since the others are called to make one, `boolean()` gives it too. */
export function boolean(): Check<boolean>;
export function boolean(value: unknown, field: string): boolean;
export function boolean(value?: unknown, field?: string): boolean | Check<boolean> {
  if (field === undefined) return boolean;
  return typeof value === 'boolean' ? value : fail(field, 'true or false', value);
}

export function number(range: Range = {}): Check<number> {
  return (value, field) =>
    typeof value === 'number' && Number.isFinite(value) && within(value, range)
      ? value
      : fail(field, `a number${describeRange(range)}`, value);
}

export function integer(range: Range = {}): Check<number> {
  return (value, field) =>
    typeof value === 'number' && Number.isSafeInteger(value) && within(value, range)
      ? value
      : fail(field, `a whole number${describeRange(range)}`, value);
}

export function text(length: Range = {}): Check<string> {
  return (value, field) => {
    if (typeof value !== 'string') return fail(field, 'text', value);
    return within(value.length, length)
      ? value
      : fail(field, `text of length${describeRange(length)}`, value);
  };
}

export function oneOf<const T>(choices: readonly T[]): Check<T> {
  return (value, field) =>
    choices.includes(value as T)
      ? (value as T)
      : fail(field, `one of ${choices.map(describe).join(', ')}`, value);
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value, field) => (value === undefined ? undefined : check(value, field));
}

export function nullable<T>(check: Check<T>): Check<T | null> {
  return (value, field) => (value === null ? null : check(value, field));
}

export function list<T>(item: Check<T>, length: Range = {}): Check<T[]> {
  return (value, field) => {
    if (!Array.isArray(value)) return fail(field, 'a list', value);
    if (!within(value.length, length)) return fail(field, `a list of length${describeRange(length)}`, value);
    return Array.from(value, (each, index) => item(each, `${field}[${index}]`));
  };
}

/** An object with any keys, and one kind of value. */
export function record<T>(item: Check<T>): Check<Record<string, T>> {
  return (value, field) => {
    if (!isObject(value)) return fail(field, 'an object', value);
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, item(each, `${field}.${key}`)]),
    );
  };
}

/** An object with exactly these fields. A misspelt field is an error, never ignored. */
export function object<T extends object>(shape: Shape<T>): Check<T> {
  const checks: Record<string, Check<unknown>> = shape;
  return (value, field) => {
    if (!isObject(value)) return fail(field, 'an object', value);
    const stranger = Object.keys(value).find((key) => !Object.hasOwn(checks, key));
    if (stranger !== undefined) {
      throw new TypeError(`${field}.${stranger} is unknown. Use one of: ${Object.keys(checks).join(', ')}`);
    }
    const copy: Record<string, unknown> = {};
    for (const [key, check] of Object.entries(checks)) {
      const checked = check(value[key], `${field}.${key}`);
      if (checked !== undefined) copy[key] = checked;
    }
    return copy as T;
  };
}

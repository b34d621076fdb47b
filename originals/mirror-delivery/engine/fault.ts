/** Errors about a level are worded for programmers. Each also has a fault, which the case puts in a player's words. */
import type { Check } from '../../shared/engine/index.ts';

export type Fault =
  | 'empty'
  | 'size'
  | 'syntax'
  | 'quotes'
  | 'link'
  | 'newer'
  | 'name'
  | 'time'
  | 'crates'
  | 'position'
  | 'map'
  | 'zone';

const faults = new WeakMap<object, Fault>();

/** The first fault given to an error is the most exact, and stays. */
export function withFault(fault: Fault, error: Error): Error {
  if (!faults.has(error)) faults.set(error, fault);
  return error;
}

export function faultOf(error: unknown): Fault | undefined {
  return faults.get(error as object);
}

/** A check whose errors have this fault. */
export function blaming<T>(fault: Fault, check: Check<T>): Check<T> {
  return (value, field) => {
    try {
      return check(value, field);
    } catch (error) {
      throw withFault(fault, error as Error);
    }
  };
}

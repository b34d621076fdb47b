import { boolean, integer, number, object, oneOf, optional, text, type Check } from '../engine/check.ts';
import type { GameTypes } from './definition.ts';
import type { CaseMessage } from './messages.ts';

/** The options of every game. `undefined` means the default. */
export interface CommonOptions<Message extends string = string> {
  /** Where the sound switch starts. The visitor's saved choice wins at load; a later change moves it. */
  sound?: boolean;
  /** The case's name for a screen reader. */
  label?: string;
  /** Fixes the run. Without it, each run differs. */
  seed?: number;
  /** `auto` follows the system, live. */
  motion?: 'auto' | 'reduce' | 'full';
  /** `auto` keeps the game's usual layout, unless its keys would be under 44 px and the other does better. */
  layout?: 'auto' | 'upright' | 'wide';
  /** From 0.5 to 1: slows the whole game. Each pace has a best score of its own. */
  pace?: number;
  /** A namespace for what is saved, or `off`. */
  storage?: string;
  /** Replacements for the game's words. */
  messages?: Partial<Record<Message, string>>;
}

export type OptionsOf<Types extends GameTypes> = CommonOptions<Types['message'] | CaseMessage> &
  Partial<Types['options']>;

export interface OptionRule<T> {
  check: Check<T>;
  /** Reads an attribute. Frameworks assign attributes as properties, so it reads those strings too. */
  fromText?: (text: string) => unknown;
  /** Changing it ends the run, and the game goes back to waiting. */
  definesRun?: boolean;
}

export type OptionRules<Options> = { [Name in keyof Options]-?: OptionRule<NonNullable<Options[Name]>> };

/** Text that is not a number stays text, so that the warning can quote it. */
export function numberFromText(value: string): unknown {
  return value.trim() === '' || Number.isNaN(Number(value)) ? value : Number(value);
}

export function booleanFromText(value: string): unknown {
  const word = value.trim().toLowerCase();
  if (['', 'on', 'true'].includes(word)) return true;
  return ['off', 'false'].includes(word) ? false : value;
}

export function jsonFromText(value: string): unknown {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export function commonOptionRules(messageNames: string[]): OptionRules<CommonOptions> {
  const messageShape = Object.fromEntries(messageNames.map((name) => [name, optional(text())]));
  return {
    sound: { check: boolean, fromText: booleanFromText },
    label: { check: text() },
    seed: { check: integer(), fromText: numberFromText, definesRun: true },
    motion: { check: oneOf(['auto', 'reduce', 'full']) },
    layout: { check: oneOf(['auto', 'upright', 'wide']) },
    pace: { check: number({ min: 0.5, max: 1 }), fromText: numberFromText },
    storage: { check: text({ max: 200 }) },
    messages: { check: object(messageShape), fromText: jsonFromText },
  };
}

/** For `mount` and `update`: throws at the first unknown or ill-typed option. */
export function checkOptions(rules: Record<string, OptionRule<unknown>>, options: unknown): void {
  const shape = Object.fromEntries(Object.entries(rules).map(([name, { check }]) => [name, optional(check)]));
  object(shape)(options, 'options');
}

/** For attributes and properties: a bad value warns, and the default takes its place. */
export function readOption(tag: string, name: string, rule: OptionRule<unknown>, value: unknown): unknown {
  if (value === undefined || value === null) return undefined;
  try {
    return rule.check(typeof value === 'string' && rule.fromText ? rule.fromText(value) : value, name);
  } catch (error) {
    console.warn(`<${tag}>: ${(error as Error).message}. Using the default.`);
    return undefined;
  }
}

import type { ArgTypes } from '@storybook/web-components-vite';
import { choicesOf, type ApiEntry } from './facts.ts';

export type Control = ArgTypes[string];

function controlType(type: string): 'boolean' | 'number' | 'text' | 'object' {
  if (type.startsWith('boolean')) return 'boolean';
  // A number that may also be a word, such as `step="any"`, cannot be typed into a number field.
  if (type.startsWith('number')) return type.includes("'") ? 'text' : 'number';
  return type.startsWith('string') ? 'text' : 'object';
}

/** The live control for an attribute, from its documented type. */
export function controlFor(
  entry: ApiEntry,
  choices: readonly (string | number)[] = choicesOf(entry),
): Control {
  const { description, type = 'string' } = entry;
  const summary = entry.default === 'null' ? undefined : entry.default;
  const table = { type: { summary: type }, defaultValue: { summary } };
  return choices.length > 0
    ? { description, table, control: { type: 'select' }, options: choices }
    : { description, table, control: { type: controlType(type) } };
}

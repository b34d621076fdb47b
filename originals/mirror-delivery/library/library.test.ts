import { expect, it } from 'vitest';
import { Store } from '../../shared/handheld/store.ts';
import { blankLevel } from '../editor/draft.ts';
import { freeName, saveLevel } from './library.ts';

it.each([
  ['Lane', 'Lane (2)'],
  ['Lane (2)', 'Lane (3)'],
  ['🪞'.repeat(30), `${'🪞'.repeat(28)} (2)`],
  [`A${'🪞'.repeat(29)}`, `A${'🪞'.repeat(27)} (2)`],
])('numbers a second %s within the limit, in whole characters', (name, expected) => {
  const store = new Store('mirror-delivery', 'off');
  expect(freeName(store, name)).toBe(name);
  saveLevel(store, { id: 'first', level: blankLevel(name) });
  expect(freeName(store, name)).toBe(expected);
});

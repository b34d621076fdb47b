import { describe, expect, it } from 'vitest';
import { blankLevel } from '../editor/draft.ts';
import { checkSavedLevel, freeName, joinLibraries, withEdit } from './library.ts';

const entry = (id, name, seconds = 90) => ({ id, level: { ...blankLevel(name), seconds } });
const summary = (library) => library.map(({ id, level }) => `${id} ${level.name} ${level.seconds}`);

it.each([
  ['Lane', 'Lane (2)'],
  ['Lane (2)', 'Lane (3)'],
  ['🪞'.repeat(30), `${'🪞'.repeat(28)} (2)`],
  [`A${'🪞'.repeat(29)}`, `A${'🪞'.repeat(27)} (2)`],
])('numbers a second %s within the limit, in whole characters', (name, expected) => {
  expect(freeName([], name)).toBe(name);
  expect(freeName([entry('first', name)], name)).toBe(expected);
});

describe('a damaged library', () => {
  it('gives a name to a level that has none, and shortens one that is too long', () => {
    expect(
      summary([entry('a', ''), entry('b', ' \t'), entry('c', 'x'.repeat(61))].map(checkSavedLevel)),
    ).toEqual(['a My level 90', 'b My level 90', `c ${'x'.repeat(60)} 90`]);
  });

  it('joins the lists that were begun after it, taking the newest of each level', () => {
    const lists = [
      [entry('a', 'Old'), entry('b', 'Lane', 10)],
      [entry('b', 'Lane', 20)],
      [entry('c', 'New')],
    ];
    expect(summary(lists.reduce(joinLibraries))).toEqual(['a Old 90', 'b Lane 20', 'c New 90']);
  });
});

describe('an edit', () => {
  const edit = (from, to) => ({
    ...entry('a', 'Lane', to),
    base: entry('a', 'Lane', from).level,
    spareId: 'z',
  });

  it.each([
    ['replaces the level that it began from', [entry('a', 'Lane', 10)], ['a Lane 30']],
    ['goes beside a level that was changed since', [entry('a', 'Lane', 20)], ['a Lane 20', 'z Lane (2) 30']],
    ['goes beside a level that was renamed since', [entry('a', 'Mews', 10)], ['a Mews 10', 'z Lane 30']],
    ['brings back a level that was deleted since', [], ['a Lane 30']],
  ])('%s', (_, library, expected) => {
    expect(summary(withEdit(library, edit(10, 30)))).toEqual(expected);
  });

  it('makes one copy, however many edits were waiting for room', () => {
    const library = [edit(10, 30), edit(30, 40)].reduce(withEdit, [entry('a', 'Lane', 20)]);
    expect(summary(library)).toEqual(['a Lane 20', 'z Lane (2) 40']);
  });
});

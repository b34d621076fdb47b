import { expect, test } from 'vitest';
import { createRenamer } from './private-properties.ts';

const rename = createRenamer(['--_line-ink: red', '--_line: 1px; top: var(--_line)']);

test('each name gets a number of its own, the most used first', () => {
  expect(rename('var(--_line-ink) var(--_line)')).toBe('var(--_1) var(--_0)');
});

test('the properties that tokens.css shares with a part keep their names', () => {
  const shared = '--_children --_folded --_marked --_undrawn';
  expect(createRenamer([shared])(shared)).toBe(shared);
});

test('public properties, and private ones that the sources lack, stay as they are', () => {
  expect(rename('--dt-line --_line2 --_lines')).toBe('--dt-line --_line2 --_lines');
});

test('numbers go on in capitals, which no name of the source can be', () => {
  const names = Array.from({ length: 40 }, (_, at) => `--_name-${at}`);
  const renameMany = createRenamer(names);
  expect(renameMany('--_name-10 --_name-37')).toBe('--_A --_11');
  expect(new Set(names.map(renameMany)).size).toBe(40);
});

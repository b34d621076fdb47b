import { expect, test } from 'vitest';
import { createRenamer } from './private-properties.ts';

const rename = createRenamer(['--_line-ink: red', '--_line: 1px; top: var(--_line)']);

test('each name gets a number of its own, the most used first', () => {
  expect(rename('var(--_line-ink) var(--_line)')).toBe('var(--_1) var(--_0)');
});

test('public properties, and private ones that the sources lack, stay as they are', () => {
  expect(rename('--dt-line --_line2 --_lines')).toBe('--dt-line --_line2 --_lines');
});

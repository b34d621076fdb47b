import { expect, test } from 'vitest';
import { listPublicNames, readRecordedNames } from '../../scripts/package/public-names.ts';

const names = listPublicNames();

test('no recorded public name has gone', () => {
  const gone = readRecordedNames().filter((name) => !names.includes(name));
  expect(gone, "Users' code depends on these. Keep each working, if only as an alias").toEqual([]);
});

test('every public name is recorded', () => {
  const recorded = readRecordedNames();
  const missing = names.filter((name) => !recorded.includes(name));
  expect(missing, 'If these are meant to be public for good, run `npm run names`').toEqual([]);
});

test('the list takes in every kind of name', () => {
  const oneOfEach = [
    'import detent/tokens.css',
    'export detent/originals/snake mount',
    'export detent/originals/snake/engine SnakeState',
    '<dt-knob>',
    '<dt-knob> attribute max',
    '<dt-snake> attribute sound=off',
    '<dt-snake> member hooks',
    '<dt-snake> hook hold',
    '<dt-snake> control up',
    '<dt-snake> message gameOver',
    '<dt-snake> option seed',
    '<dt-snake> handle destroy',
    '<dt-pixel-panel>',
    'engine snake config seed',
    'engine snake input left',
    'engine snake event eat',
    '<dt-key> event dt-press',
    '<dt-key> part cap',
    '<dt-key> slot (default)',
    'token --dt-color-key',
    'finish walnut',
    'command detent finish --material',
  ];
  expect(names).toEqual(expect.arrayContaining(oneOfEach));
  expect(readRecordedNames()).toEqual(expect.arrayContaining(oneOfEach));
});

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkDraft, checkLevel } from '../engine/level.ts';
import { blankLevel, brushes, Draft } from './draft.ts';
import { formatTime, readName, readSeconds, readWeights } from './fields.ts';

function stroke(draft, brush, ...cells) {
  draft.moveTo(...cells[0]);
  draft.beginStroke(brush);
  for (const cell of cells) draft.moveTo(...cell);
  draft.endStroke();
}

describe('a draft', () => {
  it('starts as a level that can be played', () => {
    expect(checkLevel(blankLevel('New'), 'level').name).toBe('New');
  });

  it('fills in a quick stroke, and undoes and redoes it as one', () => {
    const draft = new Draft(blankLevel('New'));
    stroke(draft, 'roof', [3, 10], [8, 10]);
    expect(draft.level.rows[10].slice(0, 10)).toBe('...^^^^^^.');
    const drawn = draft.level;
    draft.undo();
    expect([draft.level, draft.canUndo, draft.canRedo]).toEqual([blankLevel('New'), false, true]);
    draft.redo();
    expect(draft.level).toEqual(drawn);
  });

  it('keeps no history for a stroke that changes nothing, and forgets the future after one that does', () => {
    const draft = new Draft(blankLevel('New'));
    stroke(draft, 'empty', [3, 10], [8, 10]);
    expect(draft.canUndo).toBe(false);
    stroke(draft, 'wall', [3, 10]);
    draft.undo();
    stroke(draft, 'nest', [4, 10]);
    expect(draft.canRedo).toBe(false);
  });

  it('places the four starts', () => {
    const draft = new Draft(blankLevel('New'));
    for (const start of ['luke', 'crow', 'pile', 'granny']) stroke(draft, start, [2, 9]);
    expect(draft.level).toMatchObject({
      luke: { x: 40, y: 176 },
      crow: { x: 40, y: 168 },
      pile: { x: 40, y: 176 },
      granny: { x: 32, y: 148 },
    });
  });

  it('refuses a bad value and keeps the level', () => {
    const draft = new Draft(blankLevel('New'));
    expect(() => draft.set({ weights: [6] })).toThrow('level.weights[0]');
    expect([draft.level, draft.canUndo]).toEqual([blankLevel('New'), false]);
  });

  it('stays well formed whatever is drawn, and undoes to where it began', async () => {
    const cell = fc.tuple(fc.integer({ min: -5, max: 45 }), fc.integer({ min: -5, max: 28 }));
    const strokes = fc.array(fc.tuple(fc.constantFrom(...brushes), cell, cell), { maxLength: 12 });
    const property = fc.property(strokes, (all) => {
      const draft = new Draft(blankLevel('New'));
      for (const [brush, ...cells] of all) stroke(draft, brush, ...cells);
      expect(checkDraft(draft.level, 'level')).toEqual(draft.level);
      while (draft.canUndo) draft.undo();
      expect(draft.level).toEqual(blankLevel('New'));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('typed values', () => {
  it.each([
    ['1 2, 3.5;5 ', [1, 2, 3.5, 5]],
    ['', undefined],
    ['0', undefined],
    ['1 6', undefined],
    ['1 two', undefined],
    ['1 '.repeat(21), undefined],
  ])('reads the weights %j', (typed, weights) => expect(readWeights(typed)).toEqual(weights));

  it.each([
    [' 90 ', 90],
    ['90 s', 90],
    ['1:30', 90],
    ['1:00:00', 3600],
    ['24:00:00', 86_400],
    ['24:00:01', undefined],
    ['1:0:0', undefined],
    ['1:75', undefined],
    ['0', undefined],
    ['soon', undefined],
  ])('reads the time %j', (typed, seconds) => expect(readSeconds(typed)).toBe(seconds));

  it('trims a name, and refuses an empty or long one', () => {
    expect([' Mine ', ' ', 'x'.repeat(61)].map(readName)).toEqual(['Mine', undefined, undefined]);
  });

  it('writes a time as a clock', () => {
    expect([0, 59.2, 605, 86_400].map(formatTime)).toEqual(['0:00', '1:00', '10:05', '24:00:00']);
  });
});

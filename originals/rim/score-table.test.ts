import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { letterAfter, ranking, withEntry, type Entry } from './score-table.ts';

const entry = (id: number, score: number, table = 'tour'): Entry => ({
  id,
  table,
  initials: 'AAA',
  score,
  level: 1,
});

it('keeps the ten best of each table, whatever the order of play', async () => {
  const runs = fc.array(fc.tuple(fc.nat(50), fc.constantFrom('tour', 'tempest')), {
    maxLength: 40,
    size: 'max',
  });
  await fc.assert(
    fc.property(runs, (played) => {
      const kept = played.map(([score, table], id) => entry(id, score, table)).reduce(withEntry, []);
      for (const name of ['tour', 'tempest']) {
        const scores = played.flatMap(([score, table]) => (table === name ? score : []));
        expect(ranking(kept, name).map(({ score }) => score)).toEqual(
          scores.sort((a, b) => b - a).slice(0, 10),
        );
      }
      expect(kept.length).toBeLessThanOrEqual(20);
    }),
    { seed: 7, numRuns: 40 },
  );
});

it('gives a tie to the earlier run', () => {
  const full = Array.from({ length: 10 }, (_, id) => entry(id, 500));
  expect(withEntry(full, entry(10, 500))).toEqual(full);
});

it('changes initials in place', () => {
  const renamed = { ...entry(1, 500), initials: 'RIM' };
  expect(withEntry([entry(0, 900), entry(1, 500)], renamed)).toEqual([entry(0, 900), renamed]);
});

it('goes round the alphabet from either end', () => {
  expect([letterAfter('A', 1), letterAfter('A', -1), letterAfter('-', 1), letterAfter('Z', 38)]).toEqual([
    'B',
    '-',
    'A',
    '0',
  ]);
});

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { run } from '../../../tests/support/tamp.ts';
import { cells, distancesFrom, indexOf, same, tileAt } from './grid.ts';
import { createTamp } from './index.ts';

const configs = fc.record({ seed: fc.integer(), level: fc.integer({ min: 1, max: 60 }) });
const runs = { seed: 1, numRuns: 300 };

describe('a dealt level', () => {
  it('has a first charge that breaks a brick and can be outlived, with any reach', async () => {
    const property = fc.property(configs, fc.integer({ min: 2, max: 6 }), (config, reach) => {
      const game = createTamp(config);
      game.state.kit.reach = reach;
      const nookAcross = tileAt(game.state.tiles, { x: 2, y: 1 }) === 'floor';
      const [out, back, aside] = nookAcross ? ['right', 'left', 'down'] : ['down', 'up', 'right'];
      run(game, 40, { [out]: true });
      game.step({ charge: true });
      run(game, 40, { [back]: true });
      run(game, 20, { [aside]: true });
      run(game, 125);
      expect(game.state).toMatchObject({ lives: 3, blasts: [], charges: [] });
      expect(game.state.tiles).toContain('rubble');
    });
    await fc.assert(property, runs);
  });

  it('hides a hatch that can be reached, far from the start, and every find under a brick of its own', async () => {
    const property = fc.property(configs, (config) => {
      const { tiles, hatch, finds, wanderers } = createTamp(config).state;
      const walk = distancesFrom([{ x: 0, y: 0 }], (cell) =>
        tileAt(tiles, cell) === 'pillar' ? Infinity : 1,
      );
      expect(walk[indexOf(hatch)]).toBeGreaterThanOrEqual(12);
      expect(walk[indexOf(hatch)]).toBeLessThanOrEqual(22);
      const hidden = [hatch, ...finds];
      expect(hidden.map((cell) => tileAt(tiles, cell))).toEqual(Array(5).fill('brick'));
      expect(cells.filter((cell) => hidden.some((each) => same(each, cell)))).toHaveLength(5);
      expect(wanderers.every((each) => tileAt(tiles, each) === 'floor' && walk[indexOf(each)]! >= 8)).toBe(
        true,
      );
    });
    await fc.assert(property, runs);
  });

  it('is harder than the one before, with all three kinds by the third', () => {
    const levels = Array.from({ length: 14 }, (_, index) => createTamp({ level: index + 1 }).state.wanderers);
    expect(levels[0]!.map(({ kind }) => kind)).toEqual(['beetle', 'beetle', 'beetle']);
    expect(new Set(levels[2]!.map(({ kind }) => kind)).size).toBe(3);
    expect(levels.map((each) => each.length)).toEqual(levels.map((_, index) => index + 3));
    const paces = [1, 2, 5, 14, 30, 90].map((level) => createTamp({ level }).state.wanderers[0]!.pace);
    expect(paces).toEqual([46, 44, 38, 30, 24, 19]);
  });
});

import { expect, it } from 'vitest';
import { createZap } from './index.ts';
import { beatsPerMinute, rowsPerSecond } from './speed.ts';

it.each([
  ['slow', 1, 0, 1.2],
  ['medium', 1, 0, 2.2],
  ['fast', 1, 0, 3.4],
  ['calm', 30, 500, 0],
  ['slow', 0, 0, 1.2],
  ['slow', 2, 0, 1.344],
  ['slow', 3, 0, 1.50528],
  ['slow', 1, 9, 1.2],
  ['slow', 1, 10, 1.236],
  ['medium', 2, 29, 2.6140576],
  ['slow', 10, 0, 3.3276945],
  ['slow', 11, 0, 3.6],
  ['medium', 1, 400, 6.6],
  ['fast', 8, 0, 7.5163168],
  ['fast', 9, 0, 8],
  ['steady', 13, 0, 3],
  ['steady', 30, 400, 3],
] as const)('%s on level %i after %i capsules falls %f rows a second', (speed, level, capsules, rate) => {
  expect(rowsPerSecond(speed, level, capsules)).toBeCloseTo(rate, 6);
});

it('has steady fall as slow does on a daily and up to level 12', () => {
  const rates = (speed: 'steady' | 'slow') =>
    Array.from({ length: 13 }, (_, level) =>
      [0, 50, 400].map((played) => rowsPerSecond(speed, level, played)),
    );
  expect(rates('steady')).toEqual(rates('slow'));
});

it('sets the tempo by the fall', () => {
  expect([0, 2, 8].map(beatsPerMinute)).toEqual([92, 114, 180]);
});

it('changes speed by an input, at any phase, and goes back on a reset', () => {
  const game = createZap({ speed: 'calm' });
  game.step({ speed: 'fast' });
  for (let step = 1; step < 60; step++) game.step();
  expect(game.state).toMatchObject({ speed: 'fast', capsule: { y: 3 } });
  game.step({ drop: true });
  game.step({ speed: 'slow' });
  game.step({ speed: 'warp' as 'fast' });
  expect(game.state).toMatchObject({ speed: 'slow', phase: 'settling' });
  game.tick(0, { speed: 'medium' });
  expect(game.state.speed).toBe('medium');
  game.reset();
  expect(game.state.speed).toBe('calm');
});

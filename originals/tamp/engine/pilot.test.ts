import { describe, expect, it } from 'vitest';
import { drained, sketched } from '../../../tests/support/tamp.ts';
import { tileAt } from './grid.ts';
import { createPilot, createTamp, type Tamp } from './index.ts';

function fly(game: Tamp, steps: number) {
  const pilot = createPilot();
  for (let step = 0; step < steps && !['cleared', 'over'].includes(game.state.phase); step++)
    game.step(pilot(game));
  return game;
}

describe('the pilot', () => {
  it('clears level 1 on at least 95 of 100 seeds, and never blows itself up', () => {
    const games = Array.from({ length: 100 }, (_, seed) => fly(createTamp({ seed: seed + 1 }), Infinity));
    expect(games.filter(({ state }) => state.phase === 'cleared').length).toBeGreaterThanOrEqual(95);
    expect(games.flatMap((game) => drained(game, 'lost')).filter(({ cause }) => cause === 'blast')).toEqual(
      [],
    );
  });

  it('sets no charge without a way out', () => {
    expect(drained(fly(sketched('@.#', '#', '....B'), 300), 'charge')).toEqual([]);
  });

  it('sees a long fuse cut short by a chain', () => {
    const game = sketched('*.*', '..@', '', '', '', '', '........B');
    game.state.charges[0]!.fuse = 45;
    expect(fly(game, 100).state.lives).toBe(3);
  });

  it('knows nothing of what the bricks hide', () => {
    const [game, emptied] = [createTamp({ seed: 5 }), createTamp({ seed: 5 })];
    game.state.finds = game.state.finds.filter(({ x, y }) => x + y > 6);
    emptied.state.finds = [];
    Object.assign(emptied.state.hatch, { x: 3, y: 0 });
    const [first, second] = [createPilot(), createPilot()];
    let steps = 0;
    for (; game.state.finds.every((find) => tileAt(game.state.tiles, find) === 'brick'); steps++) {
      const input = first(game);
      expect(second(emptied)).toEqual(input);
      game.step(input);
      emptied.step(input);
    }
    expect(steps).toBeGreaterThan(300);
  });
});

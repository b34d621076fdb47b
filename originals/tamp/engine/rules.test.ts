import { describe, expect, it } from 'vitest';
import { drained, run, sketched } from '../../../tests/support/tamp.ts';
import { touches } from './contact.ts';
import { tileAt } from './grid.ts';
import { createTamp } from './index.ts';
import { miner } from './shapes/miner.ts';
import { wanderers } from './shapes/poses.ts';

describe('a charge', () => {
  it('burns for 2.5 s and blasts for 0.5 s', () => {
    const game = sketched('@');
    game.step({ charge: true });
    run(game, 149, { right: true });
    expect([game.state.charges.length, game.state.blasts.length]).toEqual([1, 0]);
    run(game, 30);
    expect([game.state.charges.length, game.state.blasts.length]).toEqual([0, 1]);
    game.step();
    expect(game.state.blasts).toEqual([]);
  });

  it('is one of only as many as the kit holds, and one to a cell', () => {
    const game = sketched('@');
    game.state.kit.charges = 2;
    run(game, 100, { charge: true, right: true });
    expect(game.state.charges.map(({ x }) => x)).toEqual([0, 1]);
  });

  it('is stopped by pillars, and breaks the first brick of each arm for 10 points', () => {
    const game = sketched('@', '', '.##*.#B');
    game.state.kit.reach = 4;
    run(game, 150);
    expect(game.state.blasts[0]!.arms).toEqual({ up: 0, right: 2, down: 0, left: 1 });
    expect([1, 2, 5].map((x) => tileAt(game.state.tiles, { x, y: 2 }))).toEqual([
      'brick',
      'rubble',
      'rubble',
    ]);
    expect([game.state.score, game.state.wanderers.length]).toEqual([20, 1]);
  });

  it('sets off each charge down the chain 0.15 s after the last', () => {
    const game = sketched('@', '', '..*.*.*..*');
    game.state.charges[0]!.fuse = 1;
    const fired = [1, 8, 1, 9, 60].map((steps) => {
      run(game, steps);
      return drained(game, 'blast').map(({ x, chained }) => [x, chained]);
    });
    expect(fired).toEqual([[[2, false]], [], [[4, true]], [[6, true]], []]);
  });

  it('does not reach through a brick that its own chain has just broken', () => {
    const game = sketched('@', '', '..*.*##');
    Object.assign(game.state.kit, { reach: 4 });
    game.state.charges[1]!.fuse = 1;
    run(game, 60);
    expect(tileAt(game.state.tiles, { x: 6, y: 2 })).toBe('brick');
  });
});

describe('scoring', () => {
  it('doubles each kill in a chain: 100, then 200 doubled, then 400 times four', () => {
    const game = sketched('@', '', '.B*.*.*F', '....R');
    game.state.charges[0]!.fuse = 1;
    run(game, 60);
    expect(drained(game, 'kill').map(({ kind, points, multiplier }) => [kind, points, multiplier])).toEqual([
      ['beetle', 100, 1],
      ['rat', 400, 2],
      ['firedamp', 1600, 4],
    ]);
    expect(game.state.score).toBe(2100);
  });

  it('counts a single blast as a chain, and two blasts at once as two', () => {
    const [one, two] = [sketched('@', '', '..B*B'), sketched('@', '', '..B*....*B')];
    for (const game of [one, two]) run(game, 160);
    expect([one.state.score, two.state.score]).toEqual([300, 200]);
  });

  it.each([
    ['cross', { reach: 3, charges: 1, speed: 1 }],
    ['canister', { reach: 2, charges: 2, speed: 1 }],
    ['boot', { reach: 2, charges: 1, speed: 2 }],
  ] as const)('gives 50 for a %s, which outlasts the blast that uncovers it', (kind, kit) => {
    const game = sketched('@#.*');
    game.state.finds.push({ kind, x: 1, y: 0 });
    run(game, 180);
    run(game, 20, { right: true });
    expect(drained(game, 'find')).toEqual([{ type: 'find', kind, points: 50 }]);
    expect(game.state).toMatchObject({ kit, score: 60, finds: [] });
  });
});

describe('the hatch', () => {
  it('stays shut until the last wanderer dies, then pays 10 for each second left', () => {
    const game = sketched('@H', '', '......*B');
    run(game, 20, { right: true });
    run(game, 129);
    expect(game.state).toMatchObject({ phase: 'playing', hatch: { open: false } });
    game.step();
    expect(drained(game, 'cleared')).toEqual([{ type: 'cleared', level: 1, points: 1780 }]);
    expect(game.state.score).toBe(1880);
  });

  it('leads to the next level, with the kit, the lives and a full clock', () => {
    const game = sketched('@H');
    const kit = { reach: 4, charges: 3, speed: 1 };
    Object.assign(game.state, { kit, lives: 2 });
    run(game, 20, { right: true });
    run(game, 120);
    expect(game.state).toMatchObject({
      phase: 'playing',
      level: 2,
      lives: 2,
      kit,
      clock: 10_800,
      player: { x: 0 },
    });
    expect(game.state.wanderers).toHaveLength(4);
  });
});

describe('losing a life', () => {
  it.each([
    ['blast', ['@.*'], 150],
    ['caught', ['@r'], 6],
    ['time', ['@'], 180 * 60],
  ])('by %s', (cause, sketch, steps) => {
    const game = sketched(...sketch);
    run(game, steps - 1);
    expect(game.state.phase).toBe('playing');
    game.step();
    expect(drained(game, 'lost')).toEqual([{ type: 'lost', cause, lives: 2 }]);
  });

  it('is warned of in each of the last ten seconds', () => {
    const game = sketched('@');
    run(game, 180 * 60);
    expect(drained(game, 'tick').map(({ seconds }) => seconds)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  });

  it('keeps the score, the kit and the broken bricks, and sends the survivors home', () => {
    const game = sketched('', '', '..@*#', '..', '......*B..', '', '', '', '', '', '..........b');
    game.state.kit.charges = 3;
    run(game, 100);
    game.state.charges.push({ x: 12, y: 0, fuse: 150, chain: null });
    run(game, 50 + 120);
    expect(game.state).toMatchObject({
      phase: 'playing',
      lives: 2,
      score: 110,
      clock: 10_800,
      kit: { charges: 3 },
      charges: [],
      player: { x: 0, y: 0 },
      wanderers: [{ x: 10, y: 10, remaining: 0 }],
    });
    expect(tileAt(game.state.tiles, { x: 4, y: 2 })).toBe('rubble');
  });

  it('ends the game the third time', () => {
    const game = sketched('@r');
    run(game, 600);
    expect(game.state).toMatchObject({ phase: 'over', lives: 0 });
    expect(drained(game, 'over')).toEqual([{ type: 'over', score: 0 }]);
  });
});

describe('contact', () => {
  const [figure, rat] = [miner.down[0]!, wanderers.rat.left[0]!];

  it('needs pixels to meet, not boxes', () => {
    expect(touches(figure, { x: 0, y: 0 }, rat, { x: 14 / 16, y: 0 })).toBe(false);
    expect(touches(figure, { x: 0, y: 0 }, rat, { x: 10 / 16, y: -12 / 16 })).toBe(true);
    expect(touches(figure, { x: 0, y: 0 }, rat, { x: 12 / 16, y: 12 / 16 })).toBe(false);
  });

  it('spares a figure whose box, but no pixel, is in the fire', () => {
    const game = sketched('..@', '', '*');
    Object.assign(game.state.player, { x: 2, y: 1, heading: 'up', facing: 'up', remaining: 2, tapped: true });
    game.state.charges[0]!.fuse = 1;
    run(game, 30);
    expect(game.state.lives).toBe(3);
  });

  it('has shapes of one cell, four to a walk, that move', () => {
    for (const walk of [miner, ...Object.values(wanderers)].flatMap((walks) => Object.values(walks))) {
      expect(walk).toHaveLength(4);
      expect(new Set(walk.map(String)).size).toBeGreaterThan(2);
      for (const shape of walk) expect(shape.map((row) => row.length)).toEqual(Array(16).fill(16));
    }
  });
});

it('names a level that does not exist', () => {
  expect(() => createTamp({ level: 0 })).toThrow('config.level');
  expect(() => createTamp().reset(1.5)).toThrow('level');
});

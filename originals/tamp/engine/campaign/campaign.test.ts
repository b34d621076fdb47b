import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drained, run, sketched } from '../../../../tests/support/tamp.ts';
import { foresee } from '../foresight.ts';
import { cells, distancesFrom, includes, indexOf, tileAt } from '../grid.ts';
import { createPilot, createTamp, type Tamp } from '../index.ts';
import { sightOf } from './darkness.ts';

const campaign = (level: number, seed = 1) => createTamp({ seed, level, campaign: true });

function clear(game: Tamp) {
  Object.assign(game.state, { phase: 'cleared', phaseAge: 119 });
  game.drain();
  game.step();
}

/** The step on which each event of a type comes, counted from now. */
function timeline(game: Tamp, steps: number, type: Parameters<typeof drained>[1]) {
  return Array.from(
    { length: steps },
    (_, step) => (game.step(), drained(game, type).map(() => step + 1)),
  ).flat();
}

describe('the campaign', () => {
  it('has a new seam every three levels, and then the lower four in turn', () => {
    const names = Array.from({ length: 20 }, (_, index) => campaign(index + 1).state.seam!.name);
    expect(names.join(' ')).toBe(
      'coal coal coal haulage haulage haulage sump sump sump gas gas gas deep deep deep haulage sump gas deep haulage',
    );
  });

  it('has other pillars on each level from 3 to 15', () => {
    const plans = Array.from({ length: 13 }, (_, index) =>
      campaign(index + 3)
        .state.tiles.map((tile) => tile === 'pillar')
        .join(),
    );
    expect(new Set(plans).size).toBe(13);
  });

  it('deals levels that can be finished, at whichever end each cart stands', async () => {
    const property = fc.property(
      fc.integer(),
      fc.integer({ min: 4, max: 60 }),
      fc.nat(),
      (seed, level, roll) => {
        const game = campaign(level, seed);
        const { tiles, hatch, finds, wanderers, seam } = game.state;
        const stands = seam!.carts.map((cart, index) => {
          const track = seam!.rails.filter(({ y }) => y === cart.y);
          return track.at((roll >> index) & 1 ? 0 : -1)!;
        });
        const isSolid = (cell: (typeof cells)[number]) =>
          tileAt(tiles, cell) === 'pillar' || includes(stands, cell);
        const walk = distancesFrom([{ x: 0, y: 0 }], (cell) => (isSolid(cell) ? Infinity : 1));
        expect(cells.filter((cell) => !isSolid(cell) && walk[indexOf(cell)] === Infinity)).toEqual([]);
        expect([hatch, ...finds].map((cell) => tileAt(tiles, cell))).toEqual(Array(5).fill('brick'));
        const taken = [...seam!.rails, ...seam!.water, ...seam!.pockets];
        expect([hatch, ...finds, ...wanderers].filter((cell) => includes(taken, cell))).toEqual([]);
        expect(cells.filter((cell) => cell.x < 3 && cell.y < 3 && includes(taken, cell))).toEqual([]);
        expect(wanderers.every(({ x, y }) => x + y >= 8)).toBe(true);
        game.load(game.state);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('hides the piece of kit that is most needed, and three nuggets worth 250', () => {
    const game = campaign(4);
    game.state.kit = { reach: 4, charges: 2, speed: 3 };
    clear(game);
    expect(game.state.finds.map(({ kind }) => kind)).toEqual(['canister', 'nugget', 'nugget', 'nugget']);
    game.state.finds = [{ kind: 'nugget', x: 0, y: 0 }];
    game.step();
    expect(game.state).toMatchObject({ score: 250, kit: { reach: 4, charges: 2, speed: 3 } });
  });

  it.each([
    [3, 1, 2],
    [3, 3, 3],
    [4, 1, 1],
    [6, 1, 2],
    [8, 1, 1],
    [10, 1, 2],
    [12, 2, 3],
    [14, 1, 2],
    [16, 1, 1],
  ])('after level %i, turns %i helmets into %i', (level, before, after) => {
    const game = campaign(level);
    game.state.lives = before;
    clear(game);
    expect(game.state.lives).toBe(after);
  });

  it('ends after level 15, pays for each helmet, and goes on when Charge is pressed', () => {
    const game = campaign(15);
    game.state.lives = 2;
    clear(game);
    expect(game.drain()).toEqual([{ type: 'ending', points: 10_000 }]);
    run(game, 179, { charge: true });
    run(game, 1000);
    expect(game.state).toMatchObject({ phase: 'ending', level: 15, score: 10_000 });
    game.step({ charge: true });
    expect(game.drain()).toEqual([
      { type: 'level', level: 16 },
      { type: 'seam', name: 'haulage', lives: 2 },
    ]);
  });

  it.each([
    [3, 1],
    [4, 121],
  ])('on level %i, lets the wanderers set off on step %i', (level, step) => {
    const game = campaign(level);
    while (game.state.wanderers.every(({ remaining }) => remaining === 0)) game.step();
    expect(game.state.phaseAge).toBe(step);
  });

  it('names a bad option', () => {
    expect(() => createTamp({ campaign: 'yes' as never })).toThrow('config.campaign must be true or false');
  });
});

describe('a cart', () => {
  it('rolls from a blast to the end of its rails at ten cells a second, through bricks and wanderers', () => {
    const game = sketched('@', '', '.*c=#=B=R=.B');
    game.state.seam!.rails.push({ x: 4, y: 2 }, { x: 6, y: 2 }, { x: 8, y: 2 });
    expect(timeline(game, 200, 'buffer')).toEqual([150 + 7 * 6]);
    expect(game.state.seam!.carts).toMatchObject([{ x: 9, y: 2, chain: null }]);
    expect([game.state.score, game.state.wanderers.length]).toEqual([10 + 100 + 2 * 200, 1]);
  });

  it('stands firm against a blast from the side, and shields what is behind it', () => {
    const game = sketched('@.*', '', '.=c=', '', '..B');
    game.state.kit.reach = 6;
    game.state.player.y = 4;
    run(game, 200);
    expect(game.state).toMatchObject({ score: 0, seam: { carts: [{ x: 2, y: 2 }] } });
  });

  it('blocks the way while it stands, and takes a life when it rolls', () => {
    const game = sketched('*c===@', '', '........B');
    game.state.seam!.rails.push({ x: 5, y: 0 });
    run(game, 100, { left: true });
    expect(game.state.player.x).toBe(2);
    run(game, 60);
    expect(drained(game, 'lost')).toEqual([{ type: 'lost', cause: 'cart', lives: 2 }]);
    run(game, 120);
    expect(game.state.seam!.carts).toMatchObject([{ x: 1, chain: null, remaining: 0 }]);
  });
});

describe('water', () => {
  it('drowns a fuse, and gives the charge back', () => {
    const game = sketched('~', '', '........B');
    run(game, 400, { charge: true });
    expect(game.drain()).toEqual([{ type: 'drown', x: 0, y: 0 }]);
    run(game, 20, { right: true });
    game.step({ charge: true });
    expect(game.state.charges).toMatchObject([{ x: 1, y: 0 }]);
  });

  it('keeps the dud, which a blast sets off as part of its chain', () => {
    const game = sketched('@', '', 'B.*.d.R', '', '........B');
    expect(timeline(game, 200, 'blast')).toEqual([150, 159]);
    expect(game.state).toMatchObject({ score: 100 + 2 * 200, seam: { pockets: [] } });
  });
});

describe('gas', () => {
  const vein = () => sketched('@', '', '..*.ggg#', '......g', '......g', '......B');

  it('carries fire round a corner at twelve cells a second, and breaks the bricks beside it', () => {
    const game = vein();
    expect(timeline(game, 220, 'flare')).toEqual([155, 160, 165, 170, 175]);
    expect([game.state.score, game.state.wanderers.length]).toEqual([10, 1]);
  });

  it('burns whoever stands in it', () => {
    const game = vein();
    Object.assign(game.state.player, { x: 6, y: 4 });
    expect(timeline(game, 220, 'lost')).toEqual([170]);
  });

  it.each([
    [719, 0],
    [720, 5],
  ])('%i steps after it burnt, has %i cells that burn again', (steps, count) => {
    const game = vein();
    run(game, 155 + steps - 1);
    game.drain();
    game.state.charges.push({ x: 2, y: 2, fuse: 1, chain: null });
    run(game, 60);
    expect(drained(game, 'flare')).toHaveLength(count);
  });
});

describe('darkness', () => {
  function inTheDeep(...sketch: string[]) {
    const game = sketched(...sketch);
    game.state.seam ??= campaign(1).state.seam;
    game.state.seam!.name = 'deep';
    return game;
  }
  const sights = ({ state }: Tamp) => state.wanderers.map((wanderer) => sightOf(state, wanderer));

  it('hides wanderers beyond three cells, but for the eyes of those that are coming', () => {
    const game = inTheDeep('@..BBB');
    game.state.wanderers[2]!.heading = 'right';
    expect(sights(game)).toEqual(['whole', 'eyes', 'none']);
  });

  it('gives way for good round a brazier that a blast has reached', () => {
    const game = inTheDeep('@', '', '......*.o..BB');
    run(game, 200);
    expect(drained(game, 'brazier')).toEqual([{ type: 'brazier', x: 8, y: 2 }]);
    for (const wanderer of game.state.wanderers)
      Object.assign(wanderer, wanderer.home, { heading: 'right', remaining: 0 });
    expect(sights(game)).toEqual(['whole', 'none']);
  });

  it('hides them from the pilot too', () => {
    const moves = ['@', '@....B'].map((row) => {
      const game = inTheDeep(row, '', '', '', '', '', '', '', 'B');
      for (const wanderer of game.state.wanderers) wanderer.heading = wanderer.x ? 'right' : 'up';
      return createPilot()(game);
    });
    expect(moves).toEqual([{ down: true }, { down: true }]);
  });
});

describe('the pilot', () => {
  it.each([4, 7, 10, 13])('clears level %i', (level) => {
    const [game, pilot] = [campaign(level), createPilot()];
    game.state.kit = { reach: 4, charges: 3, speed: 3 };
    while (!['cleared', 'over'].includes(game.state.phase)) game.step(pilot(game));
    expect(game.state.phase).toBe('cleared');
  });

  it.each([
    ['a cart', '*c====='],
    ['gas', '*.ggggg'],
    ['a dud', '*.d.d'],
  ])('sees where %s will carry a blast, and when', (_, row) => {
    const game = sketched('@', '', row, '', '........B');
    const [start] = foresee(game.state).fires[indexOf({ x: 6, y: 2 })]!;
    Object.assign(game.state.player, { x: 6, y: 2 });
    const [lost] = timeline(game, 220, 'lost');
    expect(lost! - start!).toBeGreaterThanOrEqual(0);
    expect(lost! - start!).toBeLessThan(3);
  });
});

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drained, run, sketched } from '../../../tests/support/tamp.ts';
import { directions, type Direction } from '../../shared/engine/direction.ts';
import { positionOf, tileAt } from './grid.ts';
import { createTamp, type Tamp } from './index.ts';

const where = ({ state }: Tamp) => positionOf(state.player);

function tap(game: Tamp, ...taps: Direction[]) {
  for (const direction of taps) {
    game.step({ [direction]: true });
    game.step();
  }
}

describe('walking', () => {
  it.each([
    [1, 3],
    [4, 30 / 7],
  ])('at speed %i covers %f cells a second while a direction is held', (speed, cells) => {
    const game = sketched('@');
    game.state.kit.speed = speed;
    run(game, 60, { right: true });
    expect(where(game).x).toBeCloseTo(cells);
    expect(drained(game, 'footstep')).toHaveLength(Math.floor(cells));
  });

  it.each([1, 5, 19, 24])('moves one cell for a press of %i steps', (steps) => {
    const game = sketched('@');
    run(game, steps, { right: true });
    run(game, 60);
    expect(where(game)).toEqual({ x: 1, y: 0 });
    expect(game.state.player.facing).toBe('right');
  });

  it('finishes the cell that a hold has well begun', () => {
    const game = sketched('@');
    run(game, 25, { right: true });
    run(game, 60);
    expect(where(game)).toEqual({ x: 2, y: 0 });
  });

  it('loses none of a quick run of taps', () => {
    const game = sketched('@');
    tap(game, 'right', 'right', 'down', 'down');
    run(game, 90);
    expect(where(game)).toEqual({ x: 2, y: 2 });
  });

  it.each([
    [['right', 'right', 'down'], { x: 2, y: 1 }],
    [['charge', 'right'], { x: 1, y: 0 }],
    [['charge', 'right', 'right'], { x: 2, y: 0 }],
  ] as const)('gives a cell to each of %j, pressed between two steps', (presses, end) => {
    const game = sketched('@');
    for (const name of presses) {
      game.tick(0, name === 'charge' ? { charge: true } : { [name]: true, tap: name });
      game.tick(0);
    }
    for (let frame = 0; frame < 90; frame++) game.tick(1 / 60);
    expect(where(game)).toEqual(end);
  });

  it('turns back at once', () => {
    const game = sketched('@');
    run(game, 15, { right: true });
    run(game, 5, { left: true });
    expect(where(game).x).toBe(0.5);
  });

  it.each([
    ['before', 30, { x: 2, y: 1 }],
    ['just after', 43, { x: 2, y: 1 }],
    ['half a cell after', 50, { x: 2, y: 1 }],
    ['further after', 51, { x: 3, y: 0 }],
  ])('slides round a corner or not, turning %s the opening', (_, steps, end) => {
    const game = sketched('@');
    run(game, steps, { right: true });
    tap(game, 'down');
    run(game, 60);
    expect(where(game)).toEqual(end);
  });

  it('takes the next opening when a second direction is held', () => {
    const game = sketched('@');
    run(game, 15, { right: true });
    run(game, 45, { right: true, down: true });
    expect(where(game)).toEqual({ x: 2, y: 1 });
  });

  it('faces a wall without entering it', () => {
    const game = sketched('@#');
    run(game, 30, { right: true });
    expect([where(game), game.state.player.facing]).toEqual([{ x: 0, y: 0 }, 'right']);
  });

  it.each([12, 20])('steps off its own charge but, %i steps on, not back onto it', (steps) => {
    const game = sketched('@');
    game.step({ charge: true });
    run(game, steps, { right: true });
    run(game, 40, { left: true });
    expect(where(game)).toEqual({ x: 1, y: 0 });
  });

  it('never jumps, and never enters rock or brick', async () => {
    const spell = fc.tuple(fc.subarray([...directions, 'charge']), fc.integer({ min: 1, max: 25 }));
    const property = fc.property(fc.nat(), fc.array(spell, { minLength: 30 }), (seed, spells) => {
      const game = createTamp({ seed });
      for (const [names, steps] of spells) {
        for (let step = 0; step < steps && game.state.phase === 'playing'; step++) {
          const before = where(game);
          game.step(Object.fromEntries(names.map((name) => [name, true])));
          const after = where(game);
          if (Math.abs(after.x - before.x) + Math.abs(after.y - before.y) > 1 / 13) return false;
          if (['pillar', 'brick'].includes(tileAt(game.state.tiles, game.state.player))) return false;
        }
      }
      return true;
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe('wanderers', () => {
  it('a rat takes the shortest way to the player', () => {
    const game = sketched('@', '', '....r');
    run(game, 6 * 36);
    expect(drained(game, 'lost')).toEqual([{ type: 'lost', cause: 'caught', lives: 2 }]);
  });

  it.each([
    ['b', false],
    ['r', false],
    ['f', true],
  ])('%s, walled in, gets out: %s', (mark, getsOut) => {
    const game = sketched('@', '', `....#${mark}#`);
    run(game, 70);
    expect(game.state.wanderers[0]!.x !== 5).toBe(getsOut);
  });

  it('a beetle roams the whole mine', () => {
    const game = sketched('@#', '#', '....b');
    const seen = new Set();
    for (let step = 0; step < 10_000; step++) {
      game.step();
      seen.add(`${game.state.wanderers[0]!.x} ${game.state.wanderers[0]!.y}`);
    }
    expect(seen.size).toBeGreaterThan(60);
  });

  it('keep out of each other, so that none is hidden', () => {
    const game = sketched('@#', '#...#.#', '..#b.b.r#', '....#.#');
    for (let step = 0; step < 2000; step++) {
      game.step();
      const places = game.state.wanderers.map((each) => positionOf(each).x).toSorted((a, b) => a - b);
      expect(Math.min(places[1]! - places[0]!, places[2]! - places[1]!)).toBeGreaterThanOrEqual(1);
    }
  });

  it('turns back from a charge set in its path', () => {
    const game = sketched('@..r');
    run(game, 10);
    game.state.charges.push({ x: 2, y: 0, fuse: 100, chain: null });
    game.step();
    expect(game.state.wanderers[0]).toMatchObject({ x: 3, heading: 'right' });
  });
});

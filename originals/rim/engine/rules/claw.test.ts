import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arena, base } from '../testing/arena.ts';

describe('steering', () => {
  it('goes one lane for a tap, however brief', () => {
    for (const seconds of [1 / 60, 0.05, 0.15]) {
      const { game, run } = arena();
      run(seconds, { move: 1 });
      run(1);
      expect(game.state.claw.lane).toBe(9);
    }
  });

  it('queues taps that come faster than it moves', () => {
    const { game, run } = arena();
    for (let tap = 0; tap < 4; tap++) [{ move: -1 }, {}].forEach((input) => game.step(input));
    expect(game.state.claw.lane).toBeGreaterThan(6);
    run(1);
    expect(game.state.claw.lane).toBe(4);
  });

  it('speeds up when held, to its top speed, and stops at the next centre', () => {
    const { game, run } = arena();
    run(0.25, { move: 1 });
    const early = game.state.claw.laneStep;
    run(1, { move: 1 });
    expect(game.state.claw.laneStep).toBeGreaterThan(1.4 * early);
    expect(game.state.claw.laneStep * 60).toBeCloseTo(base.claw.topSpeed);
    const next = Math.ceil(game.state.claw.lane) % 16;
    run(1);
    expect(game.state.claw.lane).toBe(next);
  });

  it('glides to a target the short way round', () => {
    const { game, run, heard } = arena();
    game.state.claw.lane = 1;
    run(1, { target: 14 });
    expect(heard('move').map(({ lane }) => lane)).toEqual([0, 15, 14]);
  });

  it('stops at the ends of an open web', () => {
    const { game, run } = arena({ open: true });
    run(3, { move: 1 });
    expect(game.state.claw.lane).toBe(15);
    run(3, { target: -40 });
    expect(game.state.claw.lane).toBe(0);
  });

  it('adds up the turns of a spinner', () => {
    const { game, run } = arena();
    run(10 / 60, { spin: -0.25 });
    run(1);
    expect(game.state.claw.lane).toBe(6);
  });

  it('ignores input that is not a number', () => {
    const { game, run } = arena();
    run(1, { move: NaN, spin: Infinity, target: 'left' as never });
    expect(game.state.claw.lane).toBe(8);
  });
});

describe('firing', () => {
  it('repeats while held, up to the cap', () => {
    const { game, run, heard } = arena();
    run(0.85, { fire: true });
    expect(game.state.shots).toHaveLength(8);
    run(0.15, { fire: true });
    expect(heard('fire').length).toBeGreaterThan(8);
  });

  it('never passes through an enemy, at any speed of either', async () => {
    const speeds = fc.double({ min: 0.05, max: 1000, noNaN: true });
    const kinds = fc.constantFrom('flipper', 'tanker', 'spark', 'pulsar');
    const property = fc.property(
      speeds,
      speeds,
      kinds,
      fc.integer({ min: 20, max: 100 }),
      (shotSpeed, speed, kind, depth) => {
        const { game, place, until, heard } = arena({
          level: { speed, flipRate: 0 },
          kinds: { pulsar: { bounces: 0, range: 0 }, tanker: { splitDepth: 0 } },
          config: { claw: { ...base.claw, shotSpeed }, hitTolerance: { ...base.hitTolerance, depth: 0 } },
        });
        place(kind, 8, depth / 100);
        game.step({ fire: true });
        until(() => game.state.shots.length === 0);
        expect(heard('enemy-killed')).toHaveLength(1);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });

  it('hits the nearer of two enemies that it passes in one step', () => {
    const { game, place, heard } = arena({ config: { claw: { ...base.claw, shotSpeed: 500 } } });
    place('flipper', 8, 0.9);
    const near = place('flipper', 8, 0.4);
    game.step({ fire: true });
    expect(heard('enemy-killed')).toMatchObject([{ id: near.id }]);
  });

  it('cannot glide through an enemy on the rim', () => {
    const { place, run, heard } = arena({ config: { claw: { ...base.claw, glideSpeed: 1000 } } });
    place('flipper', 11, 0);
    run(0.05, { target: 15 });
    expect(heard('player-died')).toHaveLength(1);
  });

  it.each([
    [true, 'shot-down'],
    [false, 'player-died'],
  ] as const)('with shootable %s, meeting an enemy shot ends in %s', (shootable, outcome) => {
    const { game, run, heard } = arena({ config: { enemyFire: { minDepth: 0, shootable } } });
    game.state.enemyShots.push({
      lane: 8,
      depth: 0.5,
      laneStep: 0,
      depthStep: 0,
      source: 'enemy',
      speed: -1,
    });
    run(1, { fire: true });
    expect(heard(outcome)).toHaveLength(1);
  });
});

describe('jumping', () => {
  it('needs the power-up', () => {
    const { game, run } = arena();
    run(0.5, { jump: true });
    expect(game.state.claw.depth).toBe(0);
  });

  it('leaves the rim for 1.4 s, over anything on it', () => {
    const { game, place, run, until, heard } = arena({ kinds: { spark: { runSpeed: 5 } } });
    game.state.canJump = true;
    place('spark', 6, 0).direction = 1;
    game.step({ jump: true });
    run(0.7);
    expect(game.state.claw.depth).toBeCloseTo(-0.08);
    expect(until(() => game.state.claw.depth === 0)).toBeCloseTo(0.7, 1);
    expect(heard('player-died')).toEqual([]);
  });
});

import { describe, expect, it } from 'vitest';
import type { ClimbProgram } from '../config/kinds.ts';
import { arena, base, type Setting } from '../testing/arena.ts';

describe('climb programs', () => {
  /** The lanes that a flipper rests in on its way up. */
  function lanesVisited(climb: ClimbProgram, lane: number, setting: Setting = {}) {
    const { place, run } = arena({ level: { climb, speed: 0.1 }, ...setting });
    const enemy = place('flipper', lane, 1);
    enemy.direction = 1;
    const lanes = [lane];
    while (enemy.depth > 0.3) {
      run(1 / 60);
      if (enemy.toGo === 0 && enemy.lane !== lanes.at(-1)) lanes.push(enemy.lane);
    }
    return lanes;
  }

  it('straight keeps its lane', () => expect(lanesVisited('straight', 3)).toEqual([3]));

  it('spiral goes on round, over the seam', () => {
    expect(lanesVisited('spiral', 13).slice(0, 6)).toEqual([13, 14, 15, 0, 1, 2]);
  });

  it('spiral turns back at the end of an open web', () => {
    expect(lanesVisited('spiral', 13, { open: true }).slice(0, 5)).toEqual([13, 14, 15, 14, 13]);
  });

  it('zigzag goes to and fro', () => expect(lanesVisited('zigzag', 3).slice(0, 5)).toEqual([3, 2, 3, 2, 3]));

  it('chase reaches the claw and stays', () => expect(lanesVisited('chase', 5)).toEqual([5, 6, 7, 8]));

  it('avoid gets as far away as it can', () => {
    expect(lanesVisited('avoid', 3)).toEqual([3, 2, 1, 0]);
    expect(lanesVisited('avoid', 13, { open: true })).toEqual([13, 14, 15]);
  });

  it('random goes both ways, in no pattern', () => {
    const lanes = lanesVisited('random', 8, { level: { climb: 'random', speed: 0.03 } });
    const ways = lanes.slice(1).map((lane, at) => (lane > lanes[at]! ? 'R' : 'L'));
    for (const pair of ['LL', 'LR', 'RL', 'RR']) expect(ways.join('')).toContain(pair);
  });

  it("lets a kind's program overrule the level's", () => {
    expect(lanesVisited('spiral', 5, { kinds: { flipper: { climb: 'chase' } } })).toEqual([5, 6, 7, 8]);
  });
});

describe('a flipper', () => {
  it('climbs at the speed of the level, then hunts the claw down the short way', () => {
    const { place, until, heard } = arena();
    const enemy = place('flipper', 11, 1);
    expect(until(() => enemy.mode === 'rim')).toBeCloseTo(4, 1);
    expect(until(() => heard('player-died').length)).toBeLessThan(2);
    expect(heard('player-died')).toMatchObject([{ cause: 'caught', lane: 8 }]);
  });

  it('can be shot as it flips into the lane, but not while it rests next door', () => {
    const { place, run, until, heard } = arena();
    const enemy = place('flipper', 9, 0);
    run(0.25, { fire: true });
    expect(heard('enemy-killed')).toEqual([]);
    until(() => heard('enemy-killed').length, { fire: true });
    expect(enemy.lane).toBeGreaterThan(8.2);
    expect(heard('player-died')).toEqual([]);
  });

  it.each([
    ['demon-head', 3],
    ['mutant-flipper', 2],
  ])('is a %s with other numbers: %i hits, and a short life on the rim', (name, hits) => {
    const { game, place, until, heard } = arena();
    expect(game.config.kinds[name]!.behaviour).toBe('flipper');
    place(name, 8, 0.9);
    until(() => heard('enemy-killed').length, { fire: true });
    expect(heard('enemy-hit')).toHaveLength(hits - 1);
    place(name, 0, 0);
    expect(until(() => heard('enemy-left').length)).toBeCloseTo(game.config.kinds[name]!.rimSeconds!, 1);
  });
});

describe('a tanker', () => {
  it('splits to either side when shot', () => {
    const { game, place, until, heard } = arena();
    place('tanker', 8, 0.6);
    until(() => heard('split').length, { fire: true });
    expect(game.state.enemies.map(({ kind, lane }) => `${kind} ${lane}`)).toEqual(['flipper 7', 'flipper 9']);
    expect(game.state.score).toBe(100);
  });

  it('splits by itself near the rim, for no points, keeping its cargo on an open web', () => {
    const { game, place, until, heard } = arena({ open: true });
    place('pulsar-tanker', 0, 0.3);
    until(() => heard('split').length);
    expect(game.state.enemies).toMatchObject([0, 1].map((lane) => ({ kind: 'pulsar', lane, depth: 0.1 })));
    expect(game.state.score).toBe(0);
  });
});

describe('a spiker', () => {
  it('lays a spike up to itself, backs away, and leaves after its trips', () => {
    const { game, place, until, heard } = arena();
    const enemy = place('spiker', 2, 1);
    until(() => enemy.mode === 'retreat');
    const height = game.state.spikes[2]!;
    expect(height).toBeCloseTo(1 - enemy.depth);
    expect(height).toBeGreaterThanOrEqual(0.4);
    until(() => heard('enemy-left').length);
    expect([enemy.rounds, enemy.depth]).toEqual([2, 1]);
    expect(game.state.spikes[2]).toBeGreaterThanOrEqual(height);
  });

  it('can be shot on the tip of its spike', () => {
    const { place, run, until, heard } = arena();
    place('spiker', 8, 1);
    run(0.5);
    until(() => heard('enemy-killed').length, { fire: true });
    expect(heard('spike-hit')).toEqual([]);
  });
});

describe('a fuseball', () => {
  it('cannot be hit on an edge', () => {
    const { place, run, heard } = arena({ kinds: { fuseball: { rideSeconds: 100, speed: 0.2 } } });
    const enemy = place('fuseball', 8, 0.6);
    run(2, { fire: true });
    expect(Math.abs(enemy.lane - 8)).toBe(0.5);
    expect(heard('enemy-killed')).toEqual([]);
  });

  it.each([
    [-1, 1],
    [1, 0],
  ])('is hit only from the lane that it is crossing (way %i)', (way, kills) => {
    const { place, run, heard } = arena();
    Object.assign(place('fuseball', 8, 0.1), { lane: 8.5, toGo: way, direction: way });
    run(0.6, { fire: true });
    expect(heard('enemy-killed')).toHaveLength(kills);
  });

  it('on the rim, catches a claw that crosses its edge', () => {
    const { place, run, heard } = arena();
    Object.assign(place('fuseball', 10, 0), { lane: 10.5, mode: 'rim', waitSeconds: 10 });
    run(0.5, { target: 14 });
    expect(heard('player-died')).toMatchObject([{ cause: 'caught' }]);
  });
});

describe('a pulsar', () => {
  const still = { pulsar: { speed: 0.01, climb: 'straight' as const } };

  it('makes its lane deadly on the pulse, after a warning', () => {
    const { game, place, until, heard } = arena({ kinds: still });
    place('pulsar', 8, 0.5);
    until(() => game.state.pulse === 'warning');
    expect(until(() => heard('player-died').length)).toBeCloseTo(base.timings.pulseWarning, 1);
    expect(heard('player-died')).toMatchObject([{ cause: 'pulse' }]);
  });

  it('spares other lanes, and its own from beyond its range', () => {
    const { place, run, heard } = arena({ kinds: still });
    place('pulsar', 9, 0.5);
    place('pulsar', 8, 0.9);
    run(10);
    expect(heard('pulse')).toHaveLength(4);
    expect(heard('player-died')).toEqual([]);
  });

  it('bounces before it comes to the rim', () => {
    const { place, until } = arena({ kinds: { pulsar: { climb: 'straight' } } });
    const enemy = place('pulsar', 0, 0.5);
    until(() => enemy.mode === 'retreat');
    expect(enemy.depth).toBe(0.15);
    until(() => enemy.mode === 'climb');
    expect(enemy.depth).toBe(1);
    until(() => enemy.mode === 'rim');
  });
});

describe('a spark', () => {
  it('runs one way round the rim, even when that is the long way to the claw', () => {
    const { place, until, heard } = arena({ kinds: { spark: { runSpeed: 5 } } });
    place('spark', 9, 0).direction = 1;
    expect(until(() => heard('player-died').length)).toBeCloseTo(3, 0);
  });
});

describe('a mirror', () => {
  it('stops part of the way up, and sends back a shot that cannot be shot down', () => {
    const { place, run, until, heard } = arena({ kinds: { mirror: { hits: 100 } } });
    const enemy = place('mirror', 8, 1);
    run(5);
    expect(enemy.depth).toBe(0.55);
    until(() => heard('player-died').length, { fire: true });
    expect(heard('player-died')).toMatchObject([{ cause: 'shot' }]);
    expect(heard('shot-down')).toEqual([]);
  });
});

describe('a UFO', () => {
  it("hovers out of reach of the rim, and strikes the claw's lane", () => {
    const { place, until, heard } = arena();
    const enemy = place('ufo', 5, 0.1);
    until(() => heard('player-died').length, { fire: true });
    expect(enemy).toMatchObject({ depth: -0.04, lane: 8 });
    expect(heard('player-died')).toMatchObject([{ cause: 'strike' }]);
  });

  it('can be shot from a jump', () => {
    const { game, place, run, until, heard } = arena();
    const enemy = place('ufo', 8, 0);
    game.state.canJump = true;
    until(() => enemy.mode === 'warn');
    run(0.7, { jump: true, fire: true });
    expect(heard('enemy-killed')).toMatchObject([{ kind: 'ufo' }]);
  });

  it('leaves after its strikes', () => {
    const { game, place, heard } = arena();
    const enemy = place('ufo', 8, 0);
    while (game.state.enemies.length > 0 && game.state.phase === 'playing') {
      game.step(enemy.mode === 'warn' ? { target: enemy.lane + 2 } : {});
    }
    expect(heard('strike')).toHaveLength(4);
    expect(heard('enemy-left')).toHaveLength(1);
  });
});

it.each(Object.keys(base.kinds))('a %s fires up its lane only when set to', (name) => {
  const shotsAt = (fireRate: number) => {
    const { place, run, heard } = arena({ level: { fireRate: 20 }, kinds: { [name]: { fireRate } } });
    place(name, 2, 1);
    run(0.5);
    return heard('fire').length;
  };
  expect([shotsAt(0), shotsAt(1)]).toEqual([0, 2]);
});

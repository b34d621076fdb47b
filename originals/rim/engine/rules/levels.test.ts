import { describe, expect, it } from 'vitest';
import { arena, base } from '../testing/arena.ts';

describe('the superzapper', () => {
  const superzapper = { singles: 2, refillOnDeath: false };

  it('clears everything once, dropping no cargo, then kills one at a time', () => {
    const { game, place } = arena({ config: { superzapper } });
    const leftAfterZap = () => {
      while (game.state.enemies.length < 4) place('tanker', game.state.enemies.length, 0.9);
      game.step({ zap: true });
      return game.state.enemies.length;
    };
    expect([1, 2, 3, 4].map(leftAfterZap)).toEqual([0, 3, 3, 4]);
    expect(game.state.score).toBe(600);
  });

  it.each([
    [false, 2],
    [true, 3],
  ])(
    'with refillOnDeath %s, has %i uses after a death, and is full on the next level',
    (refillOnDeath, zaps) => {
      const { game, place, until, lastWave } = arena({
        config: { superzapper: { ...superzapper, refillOnDeath } },
      });
      game.step({ zap: true });
      place('flipper', 8, 0);
      until(() => game.state.phase === 'arriving');
      expect(game.state.zaps).toBe(zaps);
      lastWave();
      until(() => game.state.level === 2);
      expect(game.state.zaps).toBe(3);
    },
  );

  it('keeps its single kills when a second press finds the web empty', () => {
    const { game, place, run } = arena({ config: { superzapper } });
    place('flipper', 1, 1);
    run(0.2, { zap: true });
    expect(game.state).toMatchObject({ enemies: [], zaps: 2 });
  });

  it('can be left out', () => {
    const { game, place } = arena({ config: { superzapper: null } });
    place('flipper', 1, 1);
    game.step({ zap: true });
    expect(game.state.enemies).toHaveLength(1);
  });
});

describe('release', () => {
  const slow = { speed: 0.01, enemies: { flipper: 9, tanker: 9 } };

  it('on a timer, lets one out at a time', () => {
    const { game, run } = arena({ level: { ...slow, release: { mode: 'timed', seconds: 1 } } });
    run(2.5);
    expect(game.state.enemies).toHaveLength(3);
  });

  it('by quota, keeps so many of each kind present', () => {
    const { game, run } = arena({ level: { ...slow, release: { mode: 'quota', present: { flipper: 3 } } } });
    const census = () => game.state.enemies.map(({ kind }) => kind).sort();
    run(1);
    expect(census()).toEqual(['flipper', 'flipper', 'flipper', 'tanker']);
    game.step({ zap: true });
    run(0.2);
    expect(census()).toEqual(['flipper', 'flipper', 'flipper', 'tanker']);
    expect(game.state.waiting).toHaveLength(10);
  });

  it('keeps room under the cap for cargo', () => {
    const level = { speed: 0.01, enemies: { tanker: 9 }, maxEnemies: 7 };
    const { game, run } = arena({ level: { ...level, release: { mode: 'timed', seconds: 0 } } });
    run(1);
    expect(game.state.enemies).toHaveLength(3);
  });
});

describe('the end of a level', () => {
  it.each([
    ['on-rim', 'flydown'],
    ['gone', 'playing'],
  ] as const)('under %s, with only a rim dweller left, is %s', (levelEnd, phase) => {
    const { game, place, lastWave } = arena({ config: { levelEnd } });
    place('flipper', 0, 0);
    lastWave();
    game.step();
    expect(game.state.phase).toBe(phase);
  });

  it('flies the claw down, where a spike in its lane kills it, and then tries again', () => {
    const { game, until, heard, lastWave } = arena();
    game.state.spikes[8] = 0.4;
    lastWave();
    until(() => heard('player-died').length);
    expect(heard('message')[0]).toMatchObject({ key: 'avoidSpikes' });
    expect(heard('player-died')[0]).toMatchObject({ cause: 'spike', depth: expect.closeTo(0.6, 1) });
    until(() => game.state.level === 2, { target: 9 });
    expect(game.state.lives).toBe(2);
  });

  it('lets the claw shoot a spike away, for a point a hit', () => {
    const { game, until, lastWave } = arena({ level: { spikeHeight: 0.3 } });
    lastWave();
    until(() => game.state.level === 2, { fire: true });
    expect(game.state).toMatchObject({ lives: 3, score: 5 });
  });

  it('goes straight on without a fly-down', () => {
    const { game, lastWave } = arena({ config: { flydown: null } });
    lastWave();
    game.step();
    expect(game.state.level).toBe(2);
  });

  it('pays the start bonus once, and loops after the last level', () => {
    const { game, until, lastWave } = arena({ config: { startLevels: [{ level: 8, bonus: 700 }] } });
    for (const level of [2, 3]) {
      lastWave();
      until(() => game.state.level === level);
    }
    expect(game.state).toMatchObject({ score: 700, loops: 1 });
  });

  it('names a level that does not exist', () => {
    expect(() => arena().game.reset(9)).toThrow('level must be a whole number from 1 to 8, not 9');
  });
});

describe('lives', () => {
  it('are earned by points, up to the most allowed', () => {
    const { game, place, heard } = arena({ config: { lives: { start: 1, max: 3, extraEvery: 200 } } });
    for (let lane = 0; lane < 6; lane++) place('flipper', lane, 1);
    game.step({ zap: true });
    expect(heard('extra-life').map(({ lives }) => lives)).toEqual([2, 3]);
  });

  it('when lost, send the survivors back to the queue', () => {
    const { game, place, until } = arena();
    place('tanker', 1, 0.8);
    place('flipper', 8, 0);
    until(() => game.state.phase === 'arriving');
    expect(game.state).toMatchObject({ lives: 2, enemies: [], waiting: ['tanker', 'flipper', 'flipper'] });
  });

  it('end the game when the last is gone', () => {
    const { game, place, until, heard } = arena({ config: { lives: { ...base.lives, start: 1 } } });
    place('flipper', 8, 0);
    until(() => game.state.phase === 'over');
    expect(heard('game-over')).toHaveLength(1);
    expect(game.state.message?.text).toBe('Game over');
  });
});

import { describe, expect, it } from 'vitest';
import type { Power } from '../config/config.ts';
import { createPilot } from '../index.ts';
import { arena, base, type Arena } from '../testing/arena.ts';

const rules = { ...base.powerUps!, clearChance: 0 };

function catchToken({ game }: Arena, lane = 8) {
  game.state.tokens.push({ lane, depth: 0, laneStep: 0, depthStep: 0 });
  game.step();
}

function holding(power: Power) {
  const subject = arena({ config: { powerUps: { ...rules, order: [power] } } });
  catchToken(subject);
  return subject;
}

describe('tokens', () => {
  it('come with the first kill and then at the rate of the level', () => {
    const { place, until, heard } = arena({
      level: { tokenEvery: 5 },
      config: { powerUps: { ...rules, order: ['warp'] } },
    });
    const kills: number[] = [];
    for (let kill = 1; kill <= 12; kill++) {
      place('flipper', 8, 0.5);
      until(() => heard('enemy-killed').length === kill, { fire: true });
      if (heard('token').length > kills.length) kills.push(kill);
    }
    expect(kills).toEqual([1, 6, 11]);
  });

  it('are lost in another lane', () => {
    const subject = arena();
    catchToken(subject, 9);
    expect([subject.game.state.tokens, subject.heard('power')]).toEqual([[], []]);
  });

  it('give the powers in order, repeat the last, and start again after a death', () => {
    const subject = arena({ config: { powerUps: rules } });
    const { game, place, until, heard } = subject;
    for (let token = 0; token < 8; token++) catchToken(subject);
    const given = heard('power').map(({ power }) => power);
    expect(given.join(' ')).toBe('laser points jump points droid warp points points');
    game.state.droid = null;
    place('flipper', 8, 0);
    until(() => game.state.phase === 'arriving');
    expect(game.state).toMatchObject({ laser: false, canJump: false, tokensTaken: 0, warpTokens: 1 });
  });

  it('clear the level in place of points about 3.5% of the time', () => {
    const subject = arena({ config: { powerUps: { ...base.powerUps!, order: ['points'] } } });
    subject.game.state.tokens = Array.from({ length: 1500 }, () => ({
      lane: 8,
      depth: 0,
      laneStep: 0,
      depthStep: 0,
    }));
    subject.game.step();
    const clears = subject.heard('power').filter(({ power }) => power === 'clear');
    expect(Math.abs(clears.length / 1500 - 0.035)).toBeLessThan(0.012);
  });
});

describe('powers', () => {
  it('laser: faster shots that count double, on spikes too', () => {
    const { game, place, run, heard } = holding('laser');
    place('mutant-flipper', 8, 0.5);
    game.step({ fire: true });
    expect(game.state.shots[0]!.speed).toBeCloseTo(1.5 * base.claw.shotSpeed);
    run(0.5);
    expect(heard('enemy-killed')).toHaveLength(1);
    game.state.spikes[8] = 0.5;
    game.step({ fire: true });
    run(0.5);
    expect(game.state.spikes[8]).toBeCloseTo(0.5 - 2 * base.spikes.trim);
  });

  it('jump: lets the claw jump', () => {
    const { game } = holding('jump');
    game.step({ jump: true });
    expect(game.state.claw.depth).toBeLessThan(0);
  });

  it('droid: fights by itself', () => {
    const { place, run, heard } = holding('droid');
    place('flipper', 2, 0.9);
    place('flipper', 13, 1);
    run(3.5);
    expect(heard('enemy-killed')).toMatchObject([{ cause: 'droid' }, { cause: 'droid' }]);
  });

  it('recharge: refills the superzapper', () => {
    const subject = holding('recharge');
    subject.game.step({ zap: true });
    expect(subject.game.state.zaps).toBe(0);
    catchToken(subject);
    expect(subject.game.state.zaps).toBe(1);
  });

  it('points: pays, and says so', () => {
    expect(holding('points').game.state).toMatchObject({ score: 2000, message: { text: '2000 points' } });
  });

  it('warp: is counted', () => expect(holding('warp').game.state.warpTokens).toBe(1));

  it('clear: ends the level at once, spikes and all', () => {
    const subject = arena({
      level: { spikeHeight: 0.5 },
      config: { powerUps: { ...rules, order: ['clear'] } },
    });
    subject.place('tanker', 3, 0.5);
    catchToken(subject);
    expect(subject.game.state).toMatchObject({ phase: 'flydown', enemies: [], spikes: Array(16).fill(0) });
  });
});

describe('the bonus round', () => {
  function withTokens(warpTokens: number) {
    const subject = arena();
    subject.game.state.warpTokens = warpTokens;
    subject.lastWave();
    subject.until(() => subject.heard('level-clear').length);
    return subject;
  }

  it('needs three warp tokens, and spends them', () => {
    expect(withTokens(2).game.state).toMatchObject({ phase: 'arriving', warpTokens: 2 });
    expect(withTokens(3).game.state).toMatchObject({ phase: 'bonus', warpTokens: 0 });
  });

  it('pays 20,000 and advances five levels when every ring is flown', () => {
    const { game, heard } = withTokens(3);
    const pilot = createPilot();
    while (game.state.phase === 'bonus') game.step(pilot(game));
    expect(heard('ring').filter(({ hit }) => hit)).toHaveLength(14);
    expect(game.state).toMatchObject({ level: 6, score: 20_000 + 14 * 250 });
  });

  it('ends at the first miss, at no cost', () => {
    const { game, until, heard } = withTokens(3);
    until(() => game.state.phase !== 'bonus', { aimX: 1, aimY: -1 });
    expect(heard('ring')).toMatchObject([{ hit: false }]);
    expect(game.state).toMatchObject({ level: 2, lives: 3, score: 0 });
  });
});

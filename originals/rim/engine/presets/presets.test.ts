import { describe, expect, it } from 'vitest';
import {
  createPilot,
  createRimShooter,
  generateWeb,
  tempest2000Preset,
  tempestPreset,
  tourPreset,
  webView,
} from '../index.ts';
import type { RimConfig, RimEvent, RimShooter } from '../index.ts';

const sum = (counts: Record<string, number>) => Object.values(counts).reduce((total, count) => total + count);
const rising = (from: number, length: number) => Array.from({ length }, (_, at) => from + at);
const debuts = ({ kinds, levels }: RimConfig) =>
  Object.fromEntries(
    Object.keys(kinds).map((kind) => [kind, 1 + levels.findIndex(({ enemies }) => enemies[kind])]),
  );

function fly(game: RimShooter, done: (events: RimEvent[]) => boolean) {
  const pilot = createPilot();
  while (game.state.phase !== 'over' && game.state.steps < 40_000 && !done(game.drain()))
    game.step(pilot(game));
  return game.state;
}

describe('the 1981 preset', () => {
  const config = tempestPreset();
  const { levels, kinds } = config;

  it('has the sixteen wells in order', () => {
    const wells = levels.slice(0, 16).map(({ web }) => config.webs[web]!);
    expect(wells.map(({ name, closed }) => (closed ? name : `${name} (o)`)).join(', ')).toBe(
      'circle, square, cross, peanut, four-armed key, triangle, clover, V (o), stairs (o), U (o), flat (o), ' +
        'heart, star, waves (o), jagged valley (o), figure eight',
    );
    for (const well of wells) expect(webView(well).lanes).toBe(well.closed ? 16 : 15);
  });

  it('changes colour every 16 levels, and stays green after looping from 98 to 65', () => {
    const colours = ['blue', 'red', 'yellow', 'cyan', null].flatMap((colour) => Array(16).fill(colour));
    expect(levels.map(({ palette }) => config.palettes[palette]!.web)).toEqual([
      ...colours,
      ...Array(18).fill('green'),
    ]);
    const game = createRimShooter(tempestPreset({ lives: 50 }));
    game.reset(98);
    expect(fly(game, () => game.state.level !== 98).level).toBe(65);
    expect(game.palette.web).toBe('green');
  });

  it('brings in each kind on its level, for its points', () => {
    const first = { flipper: 1, tanker: 3, spiker: 4, fuseball: 11, pulsar: 17 };
    expect(debuts(config)).toEqual({ ...first, 'fuseball-tanker': 33, 'pulsar-tanker': 41 });
    const fuseball = [...Array(6).fill(250), 500, 750];
    expect(Object.keys(first).map((kind) => kinds[kind]!.points)).toEqual([150, 100, 50, fuseball, 200]);
    expect(config.spikes.points).toBe(1);
  });

  it('has the enemy totals', () => {
    expect(levels.map(({ enemies }) => sum(enemies))).toEqual([
      10,
      12,
      15,
      17,
      20,
      22,
      20,
      24,
      27,
      29,
      27,
      24,
      26,
      28,
      30,
      27,
      ...rising(20, 10),
      ...Array(13).fill(27),
      ...rising(29, 9),
      ...rising(31, 16),
      ...rising(35, 16),
      ...rising(43, 18),
    ]);
  });

  it('climbs by well', () => {
    const wells = (climb: string) => rising(1, 16).filter((well) => levels[well + 15]!.climb === climb);
    expect(['straight', 'random', 'spiral', 'zigzag', 'avoid'].map(wells)).toEqual([
      [1, 14],
      [2, 5, 6, 9, 13],
      [3, 8, 12],
      [4, 7, 11, 16],
      [10, 15],
    ]);
    expect(wells('random').filter((well) => levels[well - 1]!.flipRate < 1)).toEqual([2, 6]);
  });

  it('has the start levels and their bonuses', () => {
    expect(config.startLevels.map(({ level, bonus }) => `${level}:${bonus / 1000}`).join(' ')).toBe(
      '1:0 3:6 5:16 7:32 9:54 11:74 13:94 15:114 17:134 20:152 22:170 24:188 26:208 28:226 31:248 33:266 ' +
        '36:300 40:340 44:382 47:415 49:439 52:472 56:531 60:581 63:624 65:656 73:766 81:898',
    );
  });

  it.each([
    [1, 5.8],
    [16, 2.7],
  ])('on level %i, takes a flipper %f s to climb', (level, seconds) => {
    const game = createRimShooter({
      levels: levels.map((each) => ({ ...each, enemies: { flipper: 1 }, fireRate: 0 })),
    });
    game.reset(level);
    while (game.state.phase !== 'flydown') game.step();
    expect(game.state.steps / 60 - config.timings.arrival).toBeCloseTo(seconds, 0.8);
  });

  it('takes a shot 0.9 s to cross', () => {
    const game = createRimShooter();
    game.step({ fire: true });
    while (game.state.shots.length > 0) game.step();
    expect(game.state.steps / 60).toBeCloseTo(0.9, 1);
  });

  it('reaches, and never passes, 8 shots, 4 enemy shots and 7 enemies', () => {
    const game = createRimShooter(tempestPreset({ lives: 60 }));
    game.reset(90);
    let most = [0, 0, 0];
    while (game.state.steps < 12_000) {
      game.step({ fire: true });
      const { shots, enemyShots, enemies } = game.state;
      most = [shots, enemyShots, enemies].map(({ length }, at) => Math.max(length, most[at]!));
    }
    expect(most).toEqual([8, 4, 7]);
  });

  it('has its lives, superzapper and ending', () => {
    expect(config.lives).toEqual({ start: 3, max: 6, extraEvery: 20_000 });
    expect(config).toMatchObject({ superzapper: { singles: 1, refillOnDeath: false }, levelEnd: 'on-rim' });
  });

  it('is an eighth easier or harder', () => {
    const [easy, medium, hard] = (['easy', 'medium', 'hard'] as const).map(
      (difficulty) => tempestPreset({ difficulty }).levels[7]!,
    );
    expect([easy!.speed / medium!.speed, hard!.speed / medium!.speed]).toEqual([
      expect.closeTo(7 / 8),
      expect.closeTo(9 / 8),
    ]);
    expect([easy!.maxShots, hard!.maxShots]).toEqual([medium!.maxShots - 1, medium!.maxShots + 1]);
    expect([sum(easy!.enemies), sum(hard!.enemies)]).toEqual([24, 27]);
  });

  it.each([1, 2, 3, 4, 5])('lets the pilot clear levels 1 to 9 on seed %i', (seed) => {
    const game = createRimShooter(tempestPreset({ seed, lives: 6 }));
    expect(fly(game, () => game.state.level === 10).level).toBe(10);
  });
});

describe('the 2000 preset', () => {
  const config = tempest2000Preset();

  it('has 100 levels that use all 37 webs, of 8 to 18 lanes', () => {
    const lanes = config.webs.map((web) => webView(web).lanes);
    expect([config.levels.length, new Set(config.levels.map(({ web }) => web)).size]).toEqual([100, 37]);
    expect([Math.min(...lanes), Math.max(...lanes)]).toEqual([8, 18]);
    expect(config).toMatchObject({ lives: { start: 3, extraEvery: 20_000 }, claw: { maxShots: 8 } });
  });

  it('brings in each kind on its level', () => {
    expect(debuts(config)).toMatchObject({
      flipper: 1,
      tanker: 3,
      spiker: 4,
      'demon-head': 10,
      fuseball: 11,
      pulsar: 17,
      spark: 25,
      'mutant-flipper': 57,
      mirror: 57,
      ufo: 65,
    });
  });

  it('thins tokens from every fifth kill to every eleventh', () => {
    expect([config.levels[0]!.tokenEvery, config.levels[99]!.tokenEvery]).toEqual([5, 11]);
  });

  it('takes a speed and two switches', () => {
    expect(tempest2000Preset({ speed: 2 }).levels[9]!.speed).toBe(2 * config.levels[9]!.speed);
    expect(tempest2000Preset({ powerUps: false }).powerUps).toBeNull();
    const { bonusRound, powerUps } = tempest2000Preset({ bonusRound: false });
    expect([bonusRound, powerUps!.order.includes('warp')]).toEqual([null, false]);
  });

  it.each([1, 2, 3])('lets the pilot reach and win a bonus round on seed %i', (seed) => {
    const game = createRimShooter(tempest2000Preset({ seed }));
    const state = fly(game, (events) => events.some(({ type }) => type === 'bonus-end'));
    expect(state.bonus?.result).toBe('won');
  });
});

describe.each([tempestPreset, tempest2000Preset, tourPreset])('%o', (preset) => {
  it('is plain data that shares nothing with the next call', () => {
    const pristine = JSON.stringify(preset());
    const config = preset();
    expect(config).toEqual(JSON.parse(pristine));
    config.claw.maxShots = config.kinds.flipper!.hits = config.webs[0]!.points[0]!.x = 99;
    expect(JSON.stringify(preset())).toBe(pristine);
  });

  it('takes lives, the extra-life interval, webs and a seed', () => {
    const webs = [generateWeb({ shape: 'star' }), generateWeb({ shape: 'arc' })];
    const config = preset({ lives: 12, extraLifeEvery: null, webs, seed: 5 });
    expect(config).toMatchObject({ seed: 5, webs, lives: { start: 12, max: 12, extraEvery: null } });
    expect(config.levels.slice(0, 4).map(({ web }) => web)).toEqual([0, 1, 0, 1]);
  });

  it('names a bad option', () => {
    expect(() => preset({ lives: 0 })).toThrow('options.lives must be a whole number from 1');
    expect(() => preset({ live: 3 } as never)).toThrow('options.live is unknown');
  });
});

it.each([tempestPreset, tempest2000Preset])(
  'preset %# is not won by standing still with fire held',
  (preset) => {
    const reached = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => {
      const game = createRimShooter(preset({ seed }));
      while (game.state.phase !== 'over' && game.state.level < 6) game.step({ fire: true });
      return game.state.level;
    });
    expect(reached.sort((a, b) => a - b)[4]).toBeLessThanOrEqual(4);
  },
);

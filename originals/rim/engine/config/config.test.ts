import { describe, expect, it } from 'vitest';
import {
  createPilot,
  createRimShooter,
  generateWeb,
  tempest2000Preset,
  tempestPreset,
  validateWeb,
  withWebs,
} from '../index.ts';
import type { Level, RimConfig, RimInput } from '../index.ts';
import { powers } from './config.ts';

type Path = string[];

/** One level with everything in it, and one more to go on to. */
function everything(): RimConfig {
  const preset = withWebs(tempest2000Preset(), [generateWeb({ shape: 'ellipse', lanes: 9 })]);
  const names = ['flipper', 'tanker', 'spiker', 'fuseball', 'pulsar', 'spark', 'mirror', 'ufo'];
  const busy: Level = {
    ...preset.levels[30]!,
    palette: 'blue',
    enemies: Object.fromEntries(names.map((name) => [name, 3])),
    maxEnemies: 5,
    maxShots: 2,
    spikeHeight: 0.2,
    tokenEvery: 2,
  };
  const quota = { ...structuredClone(busy), release: { mode: 'quota' as const, present: { flipper: 2 } } };
  return {
    ...preset,
    webs: [...preset.webs, generateWeb({ shape: 'arc' })],
    palettes: { blue: preset.palettes.blue!, pink: preset.palettes.pink! },
    kinds: Object.fromEntries(names.map((name) => [name, preset.kinds[name]!])),
    levels: [busy, quota],
    loop: { level: 1, palette: 'blue' },
    startLevels: [{ level: 1, bonus: 500 }],
    lives: { start: 8, max: 9, extraEvery: 5000 },
    superzapper: { singles: 1, refillOnDeath: true },
    powerUps: { ...preset.powerUps!, order: ['warp', ...powers.slice(0, 5), 'points'], clearChance: 0.2 },
    bonusRound: { ...preset.bonusRound!, tokens: 1, rings: 3 },
  };
}

function leaves(value: unknown, path: Path = []): [Path, unknown][] {
  if (typeof value !== 'object' || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, each]) => leaves(each, [...path, key]));
}

function changed(path: Path, value: unknown): RimConfig {
  const config = everything();
  const owner = path.slice(0, -1).reduce((part, key) => Reflect.get(part, key), config as object);
  Reflect.set(owner, path.at(-1)!, value);
  return config;
}

describe('no field is dead', () => {
  const pilot = createPilot();
  const fidget = (step: number): RimInput => ({
    move: step % 400 < 60 ? step % 2 : step % 400 < 130 ? -1 : 0,
  });
  const players: ((game: ReturnType<typeof createRimShooter>, step: number) => RimInput)[] = [
    (game) => pilot(game),
    (_, step) => ({ ...fidget(step), fire: step % 700 < 250, zap: step % 900 === 899, aimX: 1 }),
    (game, step) => (game.state.phase === 'bonus' ? { aimY: 1 } : step % 600 < 400 ? pilot(game) : {}),
    (game, step) => ({ ...pilot(game), fire: step % 1200 > 900 }),
  ];

  /** What a player would see, twice a second. */
  function* watch(config: RimConfig) {
    for (const player of players) {
      const game = createRimShooter(config);
      for (let step = 0; step < 9000 && game.state.phase !== 'over'; step++) {
        game.step(player(game, step));
        const { claw, enemies, enemyShots, pulse, zapSeconds, message, bonus, droid, tokens } = game.state;
        if (step % 30 > 0 && game.state.lives > 0) continue;
        const bodies = [claw, ...enemies, ...enemyShots, ...tokens, droid ?? claw];
        const seen = [bodies.map(({ lane, depth }) => [lane, depth]), pulse, zapSeconds, message, bonus];
        yield JSON.stringify([seen, game.state.score, game.state.zaps, game.palette.web, game.drain()]);
      }
    }
  }

  const original = [...watch(everything())];
  const words = ['spiral', 'spark', 'pink', 'on-rim', 'recharge', 'jump'];

  function alternatives(value: unknown): unknown[] {
    if (typeof value === 'boolean') return [!value];
    if (typeof value === 'number') return [value * 1.5, value + 1, value - 1, value / 2, 0, value * 4];
    return value === null ? [0, 'spiral'] : words;
  }

  function changesTheGame(config: RimConfig): boolean {
    try {
      createRimShooter(config);
    } catch {
      return false;
    }
    let moment = 0;
    for (const seen of watch(config)) if (seen !== original[moment++]) return true;
    return false;
  }

  // Webs and palettes are for drawing, and are tested with the views and the screen. A tag has no other value.
  const drawnOrTag = /^(webs|palettes)\.|\.(behaviour|mode)$/;
  // The second level is here for its quota. Tankers, spikers and mirrors that stop short never reach the rim.
  const repeated = /^levels\.1\.(?!release)|^kinds\.(tanker|spiker|mirror)\.rimSeconds/;

  it('changes the game when any one of them changes', () => {
    const fields = leaves(everything()).filter(
      ([path]) => ![drawnOrTag, repeated].some((rule) => rule.test(path.join('.'))),
    );
    const dead = fields.filter(
      ([path, value]) =>
        !alternatives(value).some((other) => other !== value && changesTheGame(changed(path, other))),
    );
    expect(fields.length).toBeGreaterThan(170);
    expect(dead.map(([path]) => path.join('.'))).toEqual([]);
  });
});

describe('a bad config', () => {
  it('is refused at any field, by name', () => {
    const unnamed = leaves(everything()).filter(([path]) => {
      const name = `config.${path.join('.')}`.replace(/\.(\d+)/g, '[$1]');
      try {
        return createRimShooter(changed(path, NaN));
      } catch (error) {
        return !(error as Error).message.startsWith(`${name} must be`);
      }
    });
    expect(unnamed).toEqual([]);
  });

  it.each([
    ['levels.1.web', 2, 'config.levels[1].web must be a whole number from 0 to 1, not 2'],
    ['levels.0.palette', 'teal', 'config.levels[0].palette must be one of "blue", "pink", not "teal"'],
    ['levels.0.enemies.toString', 2, 'config.levels[0].enemies.toString is not a kind. Use one of: flipper,'],
    ['levels.1.release.present.fliper', 2, 'config.levels[1].release.present.fliper is not a kind'],
    ['kinds.tanker.cargo', ['ghost'], 'config.kinds.tanker.cargo[0] must be one of "flipper"'],
    ['kinds.tanker.cargo', ['tanker'], 'config.kinds.tanker.cargo[0] makes a tanker carry itself'],
    ['kinds.flipper.cargo', [], 'config.kinds.flipper.cargo is unknown'],
    ['kinds.flipper.outline', [[0, 0, 1, 1, 2]], 'config.kinds.flipper.outline[0] must be pairs of x and y'],
    ['loop.level', 3, 'config.loop.level must be a whole number from 1 to 2, not 3'],
    ['startLevels.0.level', 3, 'config.startLevels[0].level must be a whole number from 1 to 2'],
    ['lives.start', 10, 'config.lives.start must be a whole number from 1 to 9, not 10'],
    ['webs.0.points', [], 'config.webs[0].points must make 3 to 256 lanes on a closed web, not 0'],
    ['levels', [], 'config.levels must be a list of length from 1 up'],
  ])('%s: %j', (path, value, message) => {
    expect(() => createRimShooter(changed(path.split('.'), value))).toThrow(message);
  });
});

describe('a config that leaves fields out', () => {
  const preset = tempestPreset();

  it('is the 1981 preset if it leaves out all', () => {
    expect(createRimShooter().config).toEqual(preset);
  });

  it('lays its webs over the levels in turn', () => {
    const { levels } = createRimShooter({ webs: preset.webs.slice(0, 3) }).config;
    expect(levels.slice(0, 5).map(({ web }) => web)).toEqual([0, 1, 2, 0, 1]);
  });

  it('starts and loops within its own levels', () => {
    expect(createRimShooter({ levels: preset.levels.slice(0, 4) }).config).toMatchObject({
      loop: { level: 1, palette: null },
      startLevels: [{ level: 1 }, { level: 3 }],
    });
  });

  it('loops in its own palettes', () => {
    const levels = preset.levels.map((level) => ({ ...level, palette: 'mine' }));
    const { loop } = createRimShooter({ levels, palettes: { mine: preset.palettes.red! } }).config;
    expect(loop).toEqual({ level: 65, palette: null });
  });

  it('is refused by withWebs, which needs its levels', () => {
    expect(() => withWebs({} as RimConfig, preset.webs)).toThrow('config must be a whole config');
  });
});

it('hears of every bad field of a web at once', () => {
  const problems = validateWeb({ ...generateWeb({ shape: 'arc' }), eye: 3, far: 2, open: true });
  expect(problems.map((problem) => problem.split(' ')[0])).toEqual(['web.open', 'web.eye', 'web.far']);
});

it.each([
  [{ toGo: 9 }, 'state.claw.toGo must be a move that ends on the web, not 9'],
  [{ jumpSeconds: 1e300 }, 'state.claw.jumpSeconds must be a number from 0 to'],
])('refuses a snapshot whose claw has %j', (change, message) => {
  const game = createRimShooter({ webs: [generateWeb({ shape: 'line' })] });
  expect(() => game.load({ ...game.state, claw: { ...game.state.claw, ...change } })).toThrow(message);
});

it('keeps its own copy of a config', () => {
  const config = everything();
  const game = createRimShooter(config);
  config.claw.maxShots = 1;
  expect(game.config.claw.maxShots).toBe(8);
});

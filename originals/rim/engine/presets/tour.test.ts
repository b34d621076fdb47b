import { expect, it } from 'vitest';
import { powers } from '../config/config.ts';
import { createPilot, createRimShooter, tourPreset } from '../index.ts';
import { playOut, stillPlayer } from '../testing/players.ts';

const config = tourPreset();

it('brings in the eight behaviours one level at a time', () => {
  const debuts: Record<string, number> = {};
  config.levels.forEach(({ enemies }, index) => {
    for (const kind of Object.keys(enemies)) debuts[config.kinds[kind]!.behaviour] ??= index + 1;
  });
  expect(debuts).toEqual({
    flipper: 1,
    tanker: 2,
    ufo: 3,
    spiker: 4,
    spark: 5,
    fuseball: 6,
    mirror: 7,
    pulsar: 8,
  });
});

it('has 20 levels, each on a web of its own, and loops to 13', () => {
  expect(new Set(config.levels.map(({ web }) => config.webs[web]!.name)).size).toBe(20);
  expect([config.levels.length, config.loop.level]).toEqual([20, 13]);
});

it.each([1, 2, 3])('shows the pilot everything by level 12, and lets it through, on seed %i', (seed) => {
  const { state, events } = playOut(tourPreset({ seed }), createPilot());
  const early = events.filter(({ on }) => on <= 12);
  const met = early.flatMap((event) =>
    event.type === 'enemy-released' ? config.kinds[event.kind]!.behaviour : [],
  );
  expect(new Set(met).size).toBe(8);
  expect(new Set(early.flatMap((event) => (event.type === 'power' ? event.power : [])))).toEqual(
    new Set(powers),
  );
  expect(state.loops).toBe(1);
});

it('has the pilot cross the web for a last mirror that is right opposite', () => {
  const game = createRimShooter(config);
  game.reset(7);
  while (game.state.enemies.length === 0) game.step();
  const mirror = { ...game.state.enemies[0]!, kind: 'mirror', mode: 'hold', lane: 5, depth: 0.55 } as const;
  game.load({ ...game.state, enemies: [mirror], waiting: [], claw: { ...game.state.claw, lane: 11 } });
  expect([game.web.points.length, createPilot()(game).target]).toEqual([12, 5]);
});

it.each([0, 1, 4, 7, 10, 15, 30])(
  'puts out by level 4 a player who never steers, firing every %i steps',
  (every) => {
    for (const difficulty of ['easy', 'medium', 'hard'] as const) {
      for (const seed of [1, 2]) {
        expect(playOut(tourPreset({ seed, difficulty }), stillPlayer(every), 4).state.phase).toBe('over');
      }
    }
  },
);

it('is an eighth slower on easy, and an eighth faster and fuller on hard', () => {
  const first = (['easy', 'medium', 'hard'] as const).map(
    (difficulty) => tourPreset({ difficulty }).levels[0],
  );
  expect(first).toMatchObject([
    { speed: expect.closeTo(0.175, 9), maxShots: 1, enemies: { flipper: 12 } },
    { speed: 0.2, maxShots: 2, enemies: { flipper: 12 } },
    { speed: expect.closeTo(0.225, 9), maxShots: 3, enemies: { flipper: 14 } },
  ]);
});

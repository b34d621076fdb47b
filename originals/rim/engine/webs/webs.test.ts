import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPilot, createRimShooter, tempest2000Preset, tempestPreset, withWebs } from '../index.ts';
import type { Point, RimState, WebOptions } from '../index.ts';
import { generateWeb, webShapes } from './generate.ts';
import { tempest2000Webs } from './neon.ts';
import { cosine, sine } from './trigonometry.ts';
import { laneAt, perspective, webPoint, webView } from './view.ts';
import { laneCount, nearestLane, validateWeb, type Web } from './web.ts';
import { tempestWebs } from './wells.ts';

const library = [...tempestWebs(), ...tempest2000Webs()];
const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

it('has a sine and a cosine as good as the built-in ones', () => {
  for (let turns = -2; turns < 2; turns += 0.0137) {
    expect(sine(turns)).toBeCloseTo(Math.sin(turns * 2 * Math.PI), 13);
    expect(cosine(turns)).toBeCloseTo(Math.cos(turns * 2 * Math.PI), 13);
  }
});

describe('the libraries', () => {
  it('hold 53 sound webs, no two of them alike in name or outline', () => {
    expect(new Set(library.map(({ name }) => name)).size).toBe(53);
    expect(library.flatMap(validateWeb)).toEqual([]);
    const outlines = library
      .map(webView)
      .map((view) => Array.from({ length: 3 * view.lanes + 1 }, (_, at) => webPoint(view, at / 3 - 0.5, 0)));
    const stray = (one: Point[], other: Point[]) =>
      Math.max(...one.map((point) => Math.min(...other.map((each) => distance(point, each)))));
    const alike = outlines.flatMap((one, at) =>
      outlines
        .slice(0, at)
        .flatMap((other, before) =>
          Math.max(stray(one, other), stray(other, one)) < 0.16
            ? `${library[at]!.name}, ${library[before]!.name}`
            : [],
        ),
    );
    expect(alike).toEqual([]);
  });

  it.each(library)('$name has no lane too thin to see or to point at', (web) => {
    const view = webView(web);
    const bearing = ({ x, y }: Point) => Math.atan2(y - view.eye.y, x - view.eye.x);
    for (let lane = 0; lane < view.lanes; lane++) {
      const angle = bearing(webPoint(view, lane + 0.5, 0)) - bearing(webPoint(view, lane - 0.5, 0));
      expect(Math.abs(Math.sin(angle))).toBeGreaterThan(0.05);
      expect(laneAt(view, webPoint(view, lane, 0))).toBe(lane);
    }
  });
});

describe('a view', () => {
  const points = [
    { x: 100, y: 40 },
    { x: 120, y: 40 },
    { x: 140, y: 40 },
  ];
  const web: Web = { name: 'shelf', points, closed: false, eye: { x: 120, y: 0 }, far: 0.5 };

  it('fits any unit into -1 to 1', () => {
    expect(webView(web)).toMatchObject({
      rim: [-1, 0, 1].map((x) => ({ x, y: 0.5 })),
      eye: { x: 0, y: -1.5 },
    });
    expect(webPoint(webView(web), 1, 1)).toEqual({ x: 0.25, y: -0.5 });
  });

  it('says which way is right, however the web was drawn', () => {
    expect([web, { ...web, points: points.toReversed() }].map((each) => webView(each).rightward)).toEqual([
      1, -1,
    ]);
  });

  it('scales from 1 at the camera to far a web beyond, and stays finite behind', () => {
    expect([perspective(0, 0.2), perspective(1, 0.2), perspective(0.5, 0.2, 0.5)]).toEqual([1, 0.2, 1]);
    expect(perspective(-0.125, 0.2)).toBe(2);
    expect(perspective(0, 0.2, 1)).toBe(20);
  });

  it.each([NaN, Infinity, undefined, '1'] as number[])('names the argument that is %o', (bad) => {
    const view = webView(web);
    expect(() => webPoint(view, bad, 0)).toThrow('lane must be a number');
    expect(() => webPoint(view, 0, bad)).toThrow('depth must be a number');
    expect(() => webPoint(view, 0, 0, bad ?? null)).toThrow('camera must be a number');
    expect(() => perspective(bad, 0.2)).toThrow('depth must be a number');
    expect(() => perspective(0, bad)).toThrow('far must be a number');
    expect(() => laneAt(view, { x: bad, y: 0 })).toThrow('point.x must be a number');
    expect(() => laneAt(view, { x: 0, y: bad })).toThrow('point.y must be a number');
    expect(() => nearestLane(web, bad)).toThrow('position must be a number');
  });

  it.each([0, -0.2])('refuses a far end of size %d', (far) => {
    expect(() => perspective(0, far)).toThrow(`far must be a number from 0.000001 up, not ${far}`);
  });

  it('tells a web from its view', () => {
    expect(() => webPoint(web as never, 0, 0)).toThrow('view must be what webView(web) gives');
    expect(() => laneAt(web as never, { x: 0, y: 0 })).toThrow('view must be what webView(web) gives');
    expect(() => nearestLane(webView(web) as never, 0)).toThrow('web must be a web');
  });
});

describe('validateWeb', () => {
  const line = generateWeb({ shape: 'line', lanes: 3 });
  const [first, second] = line.points;

  it.each([
    [null, 'web must be an object, not null'],
    [{ ...line, far: 1 }, 'web.far must be a number from 0.02 to 0.9, not 1'],
    [{ ...line, points: [first, { x: NaN, y: 0 }] }, 'web.points[1].x must be a number'],
    [{ ...line, points: [first, second] }, 'web.points must make 2 to 256 lanes on an open web, not 1'],
    [{ ...line, points: Array(258).fill(first) }, 'not 257'],
    [
      { ...line, points: [first, second, second] },
      'web.points[2] is the same as points[1], so lane 1 has no width',
    ],
    [{ ...line, closed: true, points: [...line.points, first] }, 'web.points[0] is the same as points[4]'],
    [{ ...line, eye: { x: 5, y: 0 } }, 'web.eye is in line with every lane'],
  ])('says what is wrong: %#', (web, problem) => {
    expect(validateWeb(web)).toEqual([expect.stringContaining(problem)]);
  });
});

describe('generated webs', () => {
  const shapes = fc.record({
    shape: fc.constantFrom(...webShapes),
    lanes: fc.oneof(fc.integer({ min: 4, max: 12 }), fc.integer({ min: 4, max: 256 }), fc.constant(256)),
    aspect: fc.double({ min: 0.2, max: 5, noNaN: true }),
    rotation: fc.double({ min: -1, max: 1, noNaN: true }),
  });
  const presets = [tempestPreset({ lives: 10_000 }), tempest2000Preset({ lives: 10_000 })];
  const games = fc.tuple(shapes, fc.constantFrom(0, 1), fc.integer({ min: 1, max: 98 }), fc.nat(999));
  const start = ([shape, preset, level, seed]: [WebOptions, number, number, number]) => {
    const game = createRimShooter({ ...withWebs(presets[preset]!, [generateWeb(shape)]), seed });
    game.reset(level);
    return game;
  };
  const numbersIn = (value: unknown): number[] =>
    typeof value === 'number'
      ? [value]
      : typeof value === 'object' && value
        ? Object.values(value).flatMap(numbersIn)
        : [];
  const expectFinite = (state: RimState) => expect(numbersIn(state).every(Number.isFinite)).toBe(true);

  it.each(webShapes)('%s has the lanes that were asked for', (shape) => {
    for (const lanes of [4, 5, 7, 24, 255, 256]) expect(laneCount(generateWeb({ shape, lanes }))).toBe(lanes);
  });

  it('name an option that cannot work', () => {
    expect(() => generateWeb({ shape: 'blob' as never })).toThrow('options.shape must be one of "arc"');
    expect(() => generateWeb({ shape: 'star', lanes: 8, corners: 5 })).toThrow(
      'options.corners must be a whole number from 2 to 4',
    );
    expect(() => generateWeb({ shape: 'ellipse', lanes: 2 })).toThrow(
      'options.lanes must be a whole number from 3',
    );
  });

  it('keep the claw on the web, and it settles on a centre', async () => {
    const input = fc.record(
      {
        move: fc.constantFrom(-1, 0, 1),
        target: fc.integer({ min: -9, max: 300 }),
        spin: fc.double({ min: -9, max: 9 }),
        fire: fc.boolean(),
      },
      { requiredKeys: [] },
    );
    const spells = fc.array(fc.tuple(input, fc.integer({ min: 1, max: 40 })), {
      minLength: 5,
      maxLength: 20,
    });
    const property = fc.property(games, spells, (setting, log) => {
      const game = start(setting);
      const last = laneCount(game.web) - (game.web.closed ? 1e-12 : 1);
      for (const [held, steps] of log) {
        for (let step = 0; step < steps; step++) {
          game.step(held);
          const { lane } = game.state.claw;
          if (!(lane >= 0 && lane <= last)) expect.unreachable(`The claw is at ${lane}`);
        }
      }
      for (let step = 0; step < 700 && game.state.claw.toGo !== 0; step++) game.step();
      expect(game.state.claw.lane % 1).toBe(0);
      expectFinite(game.state);
    });
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });

  it('let every level end, with a state that is always sound', async () => {
    const property = fc.property(games, (setting) => {
      const game = start(setting);
      const pilot = createPilot();
      while (!game.drain().some(({ type }) => type === 'level-clear')) {
        game.step(pilot(game));
        if (game.state.steps % 300 !== 0) continue;
        game.load(game.state);
        expect(game.state.steps).toBeLessThan(30_000);
      }
      expectFinite(game.state);
    });
    await fc.assert(property, { seed: 3, numRuns: 30 });
  });
});

it.each([tempestPreset, tempest2000Preset])('%o can be played from its first level to its last', (preset) => {
  const game = createRimShooter({ ...preset({ lives: 500 }), bonusRound: null });
  const pilot = createPilot();
  while (game.state.loops === 0 && game.state.steps < 400_000 && game.state.lives > 0) game.step(pilot(game));
  expect(game.state.loops).toBe(1);
});

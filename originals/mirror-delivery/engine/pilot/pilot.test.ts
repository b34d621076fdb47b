import { describe, expect, it } from 'vitest';
import { randomBelow, seedRandom } from '../../../shared/engine/random.ts';
import { createMirrorDelivery, createPilot, levelOrder, levels } from '../index.ts';
import { sketchLevel } from '../sketch.ts';
import { tryLevel } from '../trial.ts';
import { Courier } from './courier.ts';
import { Planner } from './planner.ts';

function finish(level, { seed = 1, crow = false, skill = 'normal' } = {}) {
  const game = createMirrorDelivery({ level, seed });
  const [luke, rival] = [
    createPilot({ skill }),
    crow ? createPilot({ role: 'crow', skill: crow }) : () => ({}),
  ];
  while (game.state.phase !== 'over') game.step({ ...luke(game), ...rival(game) });
  return game;
}

function verdictOf(level) {
  const trial = tryLevel(level);
  for (;;) {
    const { done, value } = trial.next();
    if (done) return value;
  }
}

const sketch = (weights, picture) => sketchLevel('Test', 90, weights, `n.......g ${picture}`);
const air = (rows) => '. '.repeat(rows);

describe('the pilot as Luke', () => {
  it.each(levels.map(({ name }, number) => [name, number]))(
    'delivers every crate of %s in time',
    (_, number) => {
      expect(finish(number).state).toMatchObject({ ending: 'delivered', breaks: 0 });
    },
  );

  it.each([
    ['a running jump', [1], `lp............D ======....===== ${air(9)}`],
    ['single tiles', [2], `lp............D ==..=..=..=..== ${air(9)}`],
    ['a gap that needs candy', [5], `lpC........D =====.....== ${air(9)}`],
    [
      'ladders that hang in the air',
      [1],
      `..........D .......H=== ....H..H ....H .H..H .H .H .Hlp ===== ${air(9)}`,
    ],
    ['a ledge under its own platform', [2], `lp ===== . . D ===== ${air(9)}`],
    [
      'stepping stones that take a running start',
      [1],
      `lp${'.'.repeat(19)}D =====.....=.....=.....== ${air(9)}`,
    ],
    [
      'a gap that needs candy from a dispenser in mid-air',
      [5],
      `..C . . lp.........D =====.....== ${air(9)}`,
    ],
    ['a drop that would break the crate, through a zone', [5], `lp === . . ...D ${air(9)}`],
    [
      'a drop to the nearer door, which has no way back',
      [1, 1],
      `..lp${'.'.repeat(30)}D ..${'='.repeat(34)} . . . D ${'='.repeat(40)}`,
    ],
    ['a zone in mid-air', [3], `......D . . lp ========== ${air(9)}`],
  ])('finds its way over %s', (_, weights, picture) => {
    expect(finish(sketch(weights, picture)).state).toMatchObject({ ending: 'delivered', breaks: 0 });
  });

  it('eats candy that saves little only when time is short', () => {
    const level = sketch([1, 1, 1], `Clp${'.'.repeat(30)}D ${'='.repeat(40)}`);
    const [easy, tight] = [90, 11].map((seconds) => finish({ ...level, seconds }).state);
    expect([easy.ending, tight.ending]).toEqual(['delivered', 'delivered']);
    expect(easy.steps).toBeGreaterThan(11 * 60);
  });

  it('does not carry a crate into an idle Crow that cannot be hit', () => {
    const level = sketch([5], `lp${'.'.repeat(12)}D ${'='.repeat(40)}`);
    const game = createMirrorDelivery({ level: { ...level, crow: { x: 120, y: 356 } } });
    Object.assign(game.state.crow, { stun: 110, guard: 170 });
    const pilot = createPilot();
    while (game.state.phase !== 'over') game.step(pilot(game));
    expect(game.state).toMatchObject({ ending: 'delivered', breaks: 0 });
  });

  it('drops with a light crate, and takes the ladder with a heavy one', () => {
    const picture = `..lp ..${'='.repeat(30)}H ${`${'.'.repeat(32)}H `.repeat(4)} ......D${'.'.repeat(25)}H ${'='.repeat(40)}`;
    const [light, heavy] = [2, 3].map((weight) => finish(sketch([weight], picture)).state);
    expect([light.breaks, heavy.breaks, light.winner, heavy.winner]).toEqual([0, 0, 'luke', 'luke']);
    expect(heavy.steps).toBeGreaterThan(4 * light.steps);
  });

  it.each([0, 1, 2, 5, 9, 12])('finishes a map thrown together from seed %i', (seed) => {
    const source = { random: seedRandom(seed) };
    const grid = Array.from({ length: 23 }, (_, row) => Array(40).fill(row === 22 ? '=' : '.'));
    for (let piece = 0; piece < 30 + seed; piece++) {
      const [x, y, length] = [
        randomBelow(source, 37),
        4 + randomBelow(source, 15),
        1 + randomBelow(source, 4),
      ];
      for (let along = 0; along < length; along++) {
        if (piece % 3 === 0) grid[y + along][x] = 'H';
        else grid[y][x + along] = '=';
      }
    }
    grid[0].splice(0, 2, 'n', 'g');
    grid[21].splice(1, 4, 'l', 'p', '.', seed % 2 ? 'C' : '.');
    grid[5][30] = 'D';
    grid[6][30] = '=';
    const picture = grid.map((row) => row.join('')).join(' ');
    const level = sketchLevel('Random', 120, [1 + randomBelow(source, 5)], picture);
    expect(finish(level).state).toMatchObject({ ending: 'delivered', breaks: 0 });
  });

  it.each([
    ['easy', 21],
    ['normal', 16],
    ['hard', 16],
  ])('sets the crate down under a falling shot, when %s, in step %i', (skill, expected) => {
    const game = createMirrorDelivery({ level: sketch([5], `lp${'.'.repeat(36)}D ${'='.repeat(40)}`) });
    const pilot = createPilot({ skill });
    for (let step = 0; step < 120; step++) game.step(pilot(game));
    game.state.shots.push({ x: game.state.luke.x + 40, y: 100 });
    let steps = 0;
    for (; game.state.crates[0].place === 'carried'; steps++) game.step(pilot(game));
    expect([steps, game.state.breaks]).toEqual([expected, 0]);
  });
});

describe('two pilots', () => {
  it('each win between 30% and 70% of games', () => {
    const winners = levels.flatMap((_, level) =>
      [1, 2, 3].map((seed) => finish(level, { seed, crow: 'normal' }).state.winner),
    );
    const share = winners.filter((winner) => winner === 'luke').length / winners.length;
    expect(share).toBeGreaterThan(0.3);
    expect(share).toBeLessThan(0.7);
  });

  it('keep to their own controls', () => {
    const game = createMirrorDelivery();
    const pilots = [createPilot(), createPilot({ role: 'crow' })];
    const used = [new Set(), new Set()];
    for (let step = 0; step < 900; step++) {
      const inputs = pilots.map((pilot) => pilot(game));
      inputs.forEach((input, side) => Object.keys(input).forEach((name) => used[side].add(name)));
      game.step(Object.assign({}, ...inputs));
    }
    expect(used[1]).toEqual(new Set(['peck', 'pointer', 'shoot']));
    expect([...used[0]].filter((name) => used[1].has(name))).toEqual([]);
  });

  it('name a role that does not exist', () => {
    expect(() => createPilot({ role: 'granny' })).toThrow('config.role');
  });
});

describe('skill', () => {
  it.each([
    ['hard', 'easy', 'luke'],
    ['easy', 'hard', 'crow'],
  ])('decides a game between a Luke who is %s and a Crow that is %s', (skill, crow, winner) => {
    const winners = [1, 2, 4, 5, 6, 7].map((level) => finish(level, { skill, crow }).state.winner);
    expect(winners).toEqual(Array(6).fill(winner));
  });

  it.each(['easy', 'hard'])('never keeps a Luke who is %s from finishing alone', (skill) => {
    expect(levels.map((_, level) => finish(level, { skill }).state.ending)).toEqual(
      levels.map(() => 'delivered'),
    );
  });

  it.each(['easy', 'normal', 'hard'])(
    'gives an idle Luke no stun on First Day when the Crow is %s',
    (skill) => {
      const [game, crow] = [createMirrorDelivery({ level: 0 }), createPilot({ role: 'crow', skill })];
      // He runs into the open, and stays there.
      while (game.state.phase !== 'over') game.step({ ...crow(game), right: game.state.steps < 90 });
      expect(game.state).toMatchObject({ winner: 'crow', stuns: 0 });
    },
  );

  it('lets a newcomer who never shelters through First Day, even against the hard Crow', () => {
    const endings = [1, 2, 3].map((seed) => {
      const game = createMirrorDelivery({ level: 0, seed });
      const [luke, crow] = [
        new Courier(game.state, new Planner(game.state)),
        createPilot({ role: 'crow', skill: 'hard' }),
      ];
      while (game.state.phase !== 'over') game.step({ ...luke.next(), ...crow(game) });
      return game.state.ending;
    });
    expect(endings).toEqual(['delivered', 'delivered', 'delivered']);
  });

  it('is named when it does not exist', () => {
    expect(() => createPilot({ skill: 'expert' })).toThrow('config.skill');
  });
});

it.each(['luke', 'crow'])('orders every level for %s, with the tutorial first', (role) => {
  expect([levelOrder[role][0], levelOrder[role].toSorted()]).toEqual([0, [...levels.keys()]]);
});

describe('a trial', () => {
  it('says how long a level takes, or why it cannot be finished', () => {
    const level = sketch([1, 5], `lp............D ======....===== ${air(9)}`);
    const seconds = Math.ceil(finish({ ...level, weights: [1] }).state.steps / 60);
    expect(verdictOf({ ...level, weights: [1] })).toEqual({ result: 'finishes', seconds });
    // Short of time, he hurries.
    expect(verdictOf({ ...level, weights: [1], seconds: 1 })).toEqual({ result: 'too-slow', seconds: 2 });
    expect(verdictOf(level)).toEqual({ result: 'no-route', weight: 5 });
    expect(verdictOf({ ...level, rows: level.rows.map((row) => row.replace('D', '.')) })).toEqual({
      result: 'no-zone',
    });
  });
});

import { describe, expect, it } from 'vitest';
import { createMirrorDelivery, levels } from './index.ts';
import { sketchLevel } from './sketch.ts';

const floor = '='.repeat(40);
const street = `
  .n.....................................g
  ===..................................===
  ${'. '.repeat(7)}
  ....................^^^
  ${'. '.repeat(4)}
  ..........====.H
  ${'...............H '.repeat(4)}
  ..l.p...C......H...................DD
  ${floor}`;

/** Luke stands at (40, 368), the first crate at (72, 368), and the Crow is in its nest at (24, 56). */
function play({ weights = [1, 2], seconds = 600, carrying = false, luke = {}, crow = {}, ...rest } = {}) {
  const game = createMirrorDelivery({ level: sketchLevel('Test', seconds, weights, street) });
  Object.assign(game.state.luke, luke);
  Object.assign(game.state.crow, crow);
  Object.assign(game.state, rest);
  if (carrying) game.state.crates[0].place = 'carried';
  const run = (steps, input = {}) => {
    for (let step = 0; step < steps; step++) game.step(input);
    return game.state;
  };
  const events = (type) => game.drain().filter((event) => event.type === type);
  return { game, run, events, ...game.state, state: game.state };
}

function restingCat(x, y, stay = 0) {
  const at = { x, y };
  return { ...at, from: at, facing: 1, stay, rest: 900, leap: { from: at, to: at, step: 0, steps: 30 } };
}

describe('Luke', () => {
  it('runs at 4, reached in 25 steps', () => {
    const { run, luke } = play();
    expect(run(24, { right: true }).luke.vx).toBeCloseTo(3.84);
    expect(run(1, { right: true }).luke.vx).toBe(4);
    expect(run(300, { right: true }).luke.x).toBe(634);
    expect(luke.y).toBe(368);
  });

  it('jumps at 6.8 against gravity of 0.6, once for each press', () => {
    const { run } = play();
    expect(run(1, { up: true }).luke).toMatchObject({ y: 361.2, vy: -6.2 });
    expect(run(11, { up: true }).luke.y).toBeCloseTo(368 - 42);
    expect(run(20, { up: true }).luke).toMatchObject({ y: 368, stance: 'ground' });
  });

  it('climbs at 2, stands on the top of the ladder, and climbs down', () => {
    const { run } = play({ luke: { x: 248 } });
    expect(run(11, { up: true }).luke.y).toBe(348);
    expect(run(60, { up: true }).luke).toMatchObject({ y: 272, stance: 'ground' });
    expect(run(10, { down: true }).luke).toMatchObject({ y: 292, stance: 'ladder' });
    expect(run(60, { down: true }).luke).toMatchObject({ y: 368, stance: 'ground' });
  });

  it('springs off the side of a ladder while up is held', () => {
    const { run } = play({ luke: { x: 258, y: 340, vx: 2, stance: 'ladder' } });
    expect(run(1, { up: true, right: true }).luke).toMatchObject({ stance: 'air', vy: -6.2 });
  });

  it('rises through a platform and lands on it, and falls through a roof', () => {
    expect(play({ luke: { x: 180, y: 300, vy: -6.8, stance: 'air' } }).run(30).luke.y).toBe(272);
    expect(play({ luke: { x: 340, y: 150, stance: 'air' } }).run(40).luke.y).toBe(368);
  });

  it.each([
    [366, 368],
    [370.5, 368],
    [383, 368],
  ])('starts on the floor from %d', (y, feet) => {
    const level = { ...levels[1], luke: { x: 30, y } };
    expect(createMirrorDelivery({ level }).state.luke).toMatchObject({ y: feet, stance: 'ground' });
  });
});

describe('a crate', () => {
  it.each([
    [57, 'carried'],
    [56.9, 'ground'],
  ])('is picked up within 15 px: from %d', (x, place) => {
    expect(play({ luke: { x } }).run(1, { grab: true }).crates[0].place).toBe(place);
  });

  it.each([
    [1, 3],
    [1.5, 2.4],
    [2, 2],
    [3, 1.5],
    [4, 1.2],
    [5, 1],
  ])('of weight %d is carried at %d', (weight, speed) => {
    expect(play({ weights: [weight], carrying: true }).run(30, { right: true }).luke.vx).toBe(speed);
  });

  it.each([
    [1, 126],
    [2, 102],
    [3, 81],
    [4, 72],
    [5, 54],
  ])('of weight %d survives a fall of %d px and no more', (weight, height) => {
    const fall = (drop) =>
      play({ weights: [weight], carrying: true, luke: { x: 500, y: 368 - drop + 0.001, stance: 'air' } });
    expect(fall(height).run(40).breaks).toBe(0);
    const { run, events, crates } = fall(height + 1);
    run(40);
    expect(events('break')).toEqual([{ type: 'break', cause: 'fall' }]);
    expect(crates).toEqual([{ x: 72, y: 368, weight, place: 'ground' }]);
  });

  it('stays where it is put down, and is delivered in the zone', () => {
    expect(play({ carrying: true, luke: { x: 400 } }).run(1, { grab: true }).crates[0]).toMatchObject({
      x: 400,
      place: 'ground',
    });
    const { run, events } = play({ carrying: true, luke: { x: 570 } });
    expect(run(5).crates[0].place).toBe('carried');
    run(1, { grab: true });
    expect(events('deliver')).toEqual([{ type: 'deliver', left: 1 }]);
  });

  it('follows the last 16 px along, and is stacked at the end of its platform', () => {
    const level = { ...sketchLevel('Test', 60, [1, 1, 1], street), pile: { x: 200, y: 269 } };
    expect(createMirrorDelivery({ level }).state.crates.map(({ x, y }) => [x, y])).toEqual([
      [200, 272],
      [216, 272],
      [216, 272],
    ]);
  });

  it.each([
    ['shot', { shots: [{ x: 44, y: 300 }] }],
    ['crow', { crow: { x: 40, y: 356 } }],
    ['cat', { cat: restingCat(44, 368) }],
  ])('is broken by the %s, but only while it is carried', (cause, setting) => {
    const { run, events } = play({ carrying: true, ...structuredClone(setting) });
    run(12);
    expect(events('break')).toEqual([{ type: 'break', cause }]);
    expect(play(structuredClone(setting)).run(12).breaks).toBe(0);
  });
});

describe('candy', () => {
  it('fills the pocket to three at a dispenser, and nowhere else', () => {
    expect(play({ luke: { x: 136, candies: 1 } }).run(2, { grab: true }).luke.candies).toBe(3);
    expect(play({ luke: { x: 170 } }).run(1, { grab: true }).luke.candies).toBe(0);
  });

  it('adds 3 to his speed for five seconds, and drops crumbs', () => {
    const { run } = play({ weights: [5], carrying: true, luke: { candies: 2 } });
    expect(run(1, { candy: true })).toMatchObject({ crumbs: [{ x: 40, y: 368 }], luke: { candies: 1 } });
    run(269);
    expect(run(30, { right: true }).luke.vx).toBe(4);
    expect(run(1, { right: true }).luke.vx).toBe(1);
    expect(play({ luke: { boost: 99 } }).run(30, { right: true }).luke.vx).toBe(7);
  });

  it('cannot be eaten from an empty pocket', () => {
    expect(play().run(1, { candy: true })).toMatchObject({ crumbs: [], luke: { boost: 0, candies: 0 } });
  });
});

describe('the Crow', () => {
  it('stays where it starts with no input, and flies toward the pointer at 16', () => {
    const { run } = play();
    expect(run(600).crow).toMatchObject({ x: 24, y: 56 });
    expect(run(2, { pointer: { x: 100, y: 56 } }).crow.x).toBeCloseTo(56);
    expect(run(9, { pointer: { x: 100, y: 56 } }).crow.x).toBe(100);
  });

  it('flies by the pad, which overrides the pointer', () => {
    expect(play().run(1, { flyX: 1, pointer: { x: 0, y: 0 } }).crow).toMatchObject({ x: 33, y: 56 });
    expect(play().run(1, { flyY: 0.5 }).crow).toMatchObject({ x: 24, y: 58.25 });
  });

  it.each([NaN, Infinity, 'left', {}])('stays where it is when the pad gives %o', (bad) => {
    expect(play().run(1, { flyX: bad, flyY: bad }).crow).toMatchObject({ x: 24, y: 56 });
  });

  it('gets a shot for each peck at a nest, up to three, and none elsewhere', () => {
    const { run } = play();
    expect([1, 2, 3, 4].map(() => run(1, { peck: true }).crow.shots)).toEqual([1, 2, 3, 3]);
    expect(play({ crow: { x: 200 } }).run(1, { peck: true }).crow.shots).toBe(0);
  });

  it('gets five shots at once from crumbs', () => {
    const { run } = play({ crow: { x: 400, y: 360 }, crumbs: [{ x: 404, y: 368 }] });
    expect(run(1, { peck: true })).toMatchObject({ crumbs: [], crow: { shots: 5 } });
  });

  it('drops shots that fall at 6, pass platforms and stop at roofs', () => {
    const open = play({ crow: { x: 180, y: 100, shots: 1 } });
    expect(open.run(2, { shoot: true })).toMatchObject({ shots: [{ x: 180, y: 112 }], crow: { shots: 0 } });
    expect(open.run(35).shots).toEqual([{ x: 180, y: 322 }]);
    const covered = play({ carrying: true, luke: { x: 340 }, shots: [{ x: 340, y: 100 }] });
    expect(covered.run(60)).toMatchObject({ shots: [], breaks: 0 });
  });

  it.each([
    ['roof', { crow: { x: 340, y: 186 } }, { pointer: { x: 340, y: 190 } }],
    ['roof', { crow: { x: 313, y: 199 } }, { pointer: { x: 324, y: 187.5 } }],
    ['luke', { crow: { x: 68, y: 356 } }, {}],
    ['granny', { crow: { x: 300, y: 100 }, sight: { x: 301, y: 100 } }, {}],
    ['cat', { crow: { x: 300, y: 100 }, cat: restingCat(305, 106) }, {}],
  ])('is hit by %s, and loses its shots', (cause, setting, input) => {
    const { run, events, crow } = play({ ...setting, crow: { ...setting.crow, shots: 3 } });
    run(1, input);
    expect(events('stun')).toEqual([{ type: 'stun', cause }]);
    expect(crow).toMatchObject({ shots: 0, stun: 300 });
  });

  it('is safe just out of Luke’s reach', () => {
    expect(play({ crow: { x: 68.1, y: 356 } }).run(5).stuns).toBe(0);
  });

  it('can fly but not eat or shoot for five seconds, and cannot be hit for six', () => {
    const stunned = play({ crow: { x: 60, y: 356 } });
    stunned.run(1);
    stunned.crow.shots = 1;
    const home = { pointer: { x: 24, y: 56 }, peck: true };
    expect(stunned.run(299, { ...home, shoot: true }).crow).toMatchObject({ x: 24, y: 56, shots: 1 });
    expect(stunned.run(1, home).crow.shots).toBe(2);

    const { run } = play({ crow: { x: 60, y: 356 } });
    expect(run(360).stuns).toBe(1);
    expect(run(1).stuns).toBe(2);
  });
});

describe('Granny', () => {
  it('creeps toward the Crow at 1, and never misses', () => {
    const { run } = play({ crow: { x: 300, y: 100 }, sight: { x: 400.5, y: 100 } });
    expect(run(100).sight.x).toBeCloseTo(300.5);
    expect(run(0).stuns).toBe(0);
    expect(run(1).stuns).toBe(1);
  });

  it('backs off while the Crow is hidden in a nest', () => {
    const { run } = play({ sight: { x: 30, y: 50 } });
    expect(run(50).sight.x).toBeCloseTo(80);
    expect(run(900)).toMatchObject({ stuns: 0, sight: { x: 632, y: 50 }, crow: { hidden: true } });
  });

  it.each([
    [0, 1],
    [1800, 2],
    [3600, 2.5],
  ])('aims faster the longer the Cat stays: %d steps', (stay, speed) => {
    const { run } = play({
      crow: { x: 100, y: 100 },
      sight: { x: 400, y: 100 },
      cat: restingCat(600, 368, stay),
    });
    expect(400 - run(1).sight.x).toBeCloseTo(speed);
  });
});

describe('the Black Cat', () => {
  it('comes at the third break or stun', () => {
    expect(play({ breaks: 1, stuns: 1 }).run(60).cat).toBeNull();
    expect(play({ breaks: 2, stuns: 1 }).run(1).cat).not.toBeNull();
  });

  it('knocks an empty-handed Luke 42 px back, whatever he presses, and breaks nothing', () => {
    const { run, events, luke } = play({ luke: { x: 400 }, cat: restingCat(405, 368) });
    run(1);
    expect(events('knock')).toEqual([{ type: 'knock' }]);
    expect(run(13, { right: true, up: true }).luke.x).toBe(400 - 39);
    expect([run(10).breaks, luke.x, luke.stance]).toEqual([0, 400 - 42, 'ground']);
  });

  it('breaks his crate as it knocks him back, and then leaves him alone for a second and a half', () => {
    const { run, events, luke } = play({ carrying: true, luke: { x: 6 }, cat: restingCat(8, 368) });
    expect([run(90).breaks, events('knock').length, luke.guard]).toEqual([1, 1, 1]);
    run(1);
    expect(events('knock')).toHaveLength(1);
  });

  it('leaps from platform to platform', () => {
    const { run, map } = play({ breaks: 3 });
    const perches = new Set();
    for (let step = 0; step < 1500; step++) {
      const { cat } = run(1);
      if (cat.rest > 0) perches.add(`${Math.floor(cat.x / 16)},${cat.y / 16 - 1}`);
    }
    expect(perches.size).toBeGreaterThan(5);
    for (const [column, row] of [...perches].map((perch) => perch.split(',')))
      expect(map.rows[row][column]).toBe('=');
  });
});

describe('the result', () => {
  it.each([
    ['luke', 'delivered', { weights: [1], carrying: true, luke: { x: 570 } }, { grab: true }],
    ['luke', 'stuns', { stuns: 9, crow: { x: 60, y: 356 } }, {}],
    ['crow', 'breaks', { breaks: 9, carrying: true, shots: [{ x: 40, y: 340 }] }, {}],
  ])('%s wins by %s', (winner, ending, setting, input) => {
    const { run, events, state } = play(setting);
    expect(state.winner).toBeNull();
    expect(run(1, input)).toMatchObject({ phase: 'over', winner, ending });
    expect(events('over')).toEqual([{ type: 'over', winner, ending }]);
  });

  it('goes on after the ninth break and the ninth stun', () => {
    expect(play({ breaks: 9, stuns: 9 }).run(1).winner).toBeNull();
  });

  it('goes to the Crow when time is up', () => {
    const { run } = play({ seconds: 2 });
    expect(run(119).winner).toBeNull();
    expect(run(1)).toMatchObject({ winner: 'crow', ending: 'time' });
  });
});

it('names a level that does not exist', () => {
  expect(() => createMirrorDelivery({ level: 99 })).toThrow(
    'config.level must be a whole number from 0 to 7',
  );
  expect(() => createMirrorDelivery().reset({ ...levels[1], weights: [] })).toThrow('level.weights');
});

import { describe, expect, it } from 'vitest';
import { gameWith } from '../../../tests/support/zap-jar.ts';
import { claims, faultAtPace } from '../table/paces.ts';
import { createPilot, createZap, type PilotOptions, type Zap, type ZapInput } from './index.ts';

/** Every press of a game, with its step and the steps since its capsule came in. */
function pressesIn(game: Zap, options: PilotOptions, capsules: number) {
  const pilot = createPilot(options);
  const presses: { step: number; age: number; input: ZapInput }[] = [];
  for (let age = 0; game.state.phase !== 'over' && game.state.capsules < capsules;) {
    const input = pilot(game);
    if (Object.keys(input).length > 0) presses.push({ step: game.state.steps, age, input });
    age = game.state.capsule ? age + 1 : 0;
    game.step(input);
  }
  return presses;
}

describe('a paced pilot', () => {
  it.each([
    [{ reaction: 0.3, pressesPerSecond: 6 }, 18, 10],
    [{ reaction: 0.21 }, 13, 6],
    [{ pressesPerSecond: 7 }, 0, 9],
  ])('at %o waits %i steps for a capsule, and %i between single presses', (options, wait, gap) => {
    const presses = pressesIn(createZap({ level: 20 }), options, 30);
    expect(Math.min(...presses.map(({ age }) => age))).toBe(wait);
    expect(Math.min(...presses.slice(1).map(({ step }, at) => step - presses[at]!.step))).toBe(gap);
    expect(new Set(presses.map(({ input }) => Object.keys(input).join()))).toEqual(
      new Set(['left', 'right', 'turn', 'turnBack', 'drop']),
    );
  });

  it('goes for a far win only if it can get over the wall in time', () => {
    const wall = Array.from({ length: 11 }, (_, row) => (row % 2 ? '.....b..' : '.....y..'));
    const resultAt = (reaction: number) => {
      const game = gameWith([...wall, '.....b.r', '.....y.R'], { colours: [1, 1] }, { speed: 'fast' });
      const pilot = createPilot({ reaction, pressesPerSecond: 10 });
      let bumps = 0;
      while (game.state.capsules === 0) {
        const input = pilot(game);
        game.step(input);
        if (Object.keys(input).length > 0 && game.drain().length === 0) bumps++;
      }
      return [game.state.germsLeft, bumps];
    };
    expect([resultAt(0), resultAt(1)]).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });

  it('looks again when a press goes missing, and after a reset', () => {
    const [game, pilot] = [createZap({ level: 3 }), createPilot({ reaction: 0.25, pressesPerSecond: 6 })];
    for (let step = 0; step < 300; step++) game.step(pilot(game));
    game.reset();
    for (let presses = 0; game.state.phase !== 'over';) {
      const input = pilot(game);
      game.step(Object.keys(input).length > 0 && ++presses % 3 === 0 ? {} : input);
    }
    expect(game.state.result).toBe('cleared');
  });

  it.each([
    [{ reaction: 0.25, pressesPerSecond: 4 }, [15, 30, 45]],
    [{ reaction: 0.3, pressesPerSecond: 6 }, [18, 36, 54]],
    [{ reaction: 0.1, pressesPerSecond: 3 }, [6, 26, 46]],
  ])('at %o answers a missed press one reaction after it, at steps %j', (options, expected) => {
    const [game, pilot] = [createZap({ speed: 'calm' }), createPilot(options)];
    const steps: number[] = [];
    for (; steps.length < 3; game.step())
      if (Object.keys(pilot(game)).length > 0) steps.push(game.state.steps);
    expect(steps).toEqual(expected);
  });

  it.each(claims)('clears the hardest levels on $speed', (claim) => {
    expect([20, 21, 30].flatMap((level) => faultAtPace(level, claim) ?? [])).toEqual([]);
  });

  it('has a loss named', () => {
    expect(faultAtPace(21, { speed: 'fast', reaction: 2, pressesPerSecond: 1 })).toMatch(
      /^level 21: the pilot leaves \d+ germs on fast, with a reaction of 2 s/,
    );
  });

  it.each([{ reaction: -1 }, { pressesPerSecond: 31 }, { pace: 1 }])('refuses %o by name', (options) => {
    expect(() => createPilot(options as PilotOptions)).toThrow(`options.${Object.keys(options)[0]}`);
  });
});

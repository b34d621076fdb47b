import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { directions } from '../../shared/engine/direction.ts';
import { createPilot, createSnake, type Snake, type SnakeState } from './index.ts';

const dots = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

function snakeWith(state: Partial<SnakeState>): Snake {
  const game = createSnake();
  game.load({ ...game.state, food: { x: 15, y: 13 }, ...state });
  return game;
}

/** Returns how many milliseconds the move took. */
function move(game: Snake): number {
  let steps = 0;
  do {
    game.step({});
    steps++;
  } while (game.state.stepsSinceMove > 0);
  return Math.round(steps * game.stepSeconds * 1000);
}

describe('rules', () => {
  it('starts three dots long, moving right', () => {
    const game = createSnake();
    expect(game.state.body).toEqual(dots([4, 6], [3, 6], [2, 6]));
    move(game);
    expect(game.state.body[0]).toEqual({ x: 5, y: 6 });
  });

  it('adds one to length and score for food, which then travels down the body', () => {
    const game = snakeWith({ food: { x: 5, y: 6 } });
    const swallowed = [1, 2, 3, 4, 5].map(() => (move(game), game.state.swallowed.join()));
    expect(game.drain()[0]).toEqual({ type: 'eat', score: 1, at: { x: 5, y: 6 } });
    expect([game.state.score, game.state.body.length]).toEqual([1, 4]);
    expect(swallowed).toEqual(['0', '1', '2', '3', '']);
  });

  it('takes 210 ms a move at speed 1, and 20 ms less for each speed', () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8].map((speed) => move(snakeWith({ speed })))).toEqual([
      210, 190, 170, 150, 130, 110, 90, 70,
    ]);
  });

  it('speeds up with every fifth food, up to 8', () => {
    const [game, pilot] = [createSnake(), createPilot()];
    const rises: number[][] = [];
    while (game.state.score < 45) {
      game.step(pilot(game));
      for (const event of game.drain())
        if (event.type === 'speed-up') rises.push([game.state.score, event.speed]);
    }
    expect(rises).toEqual([2, 3, 4, 5, 6, 7, 8].map((speed) => [5 * (speed - 1), speed]));
  });

  it('ends at a wall, where it lies', () => {
    const game = snakeWith({ body: dots([15, 0], [14, 0], [13, 0]) });
    move(game);
    expect(game.state).toMatchObject({
      phase: 'over',
      ending: 'wall',
      body: dots([15, 0], [14, 0], [13, 0]),
    });
    expect(game.drain()).toEqual([{ type: 'crash', into: 'wall' }]);
  });

  it('ends at its own body, but the dot that the tail is leaving is free', () => {
    const ring = dots([1, 1], [1, 2], [2, 2], [2, 1]);
    const [chasing, biting] = [snakeWith({ body: ring }), snakeWith({ body: [...ring, { x: 3, y: 1 }] })];
    move(chasing);
    move(biting);
    expect([chasing.state.ending, biting.state.ending]).toEqual([null, 'self']);
  });

  it('ignores reversing', () => {
    const game = snakeWith({});
    game.step({ left: true });
    move(game);
    expect(game.state.body[0]).toEqual({ x: 5, y: 6 });
  });

  it.each([
    ['up', 'left', [3, 5]],
    ['down', 'left', [3, 7]],
    ['up', 'down', [4, 4]],
  ])('given %s then %s between two frames, is at %j two moves later', (first, second, [x, y]) => {
    const game = snakeWith({});
    game.tick(0, { [first]: true });
    game.tick(0, { [second]: true });
    for (let frame = 0; frame < 42; frame++) game.tick(0.01);
    expect([game.state.phase, game.state.body[0]]).toEqual(['playing', { x, y }]);
  });

  it('never reverses, and never has food under it, whatever is pressed', async () => {
    const presses = fc.array(fc.subarray([...directions]), { minLength: 200, maxLength: 400 });
    const property = fc.property(fc.integer(), presses, (seed, log) => {
      const game = createSnake({ seed });
      for (const pressed of log) game.step(Object.fromEntries(pressed.map((direction) => [direction, true])));
      expect(game.state.body).not.toContainEqual(game.state.food);
      if (game.state.body.length < 5) expect(game.state.ending).not.toBe('self');
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('refuses a snapshot whose body is broken, and a level that it does not have', () => {
    expect(() => snakeWith({ body: dots([1, 1], [3, 1]) })).toThrow('state.body[1]');
    expect(() => snakeWith({ body: dots([1, 1], [2, 1], [1, 1]) })).toThrow('cross itself');
    expect(() => createSnake().reset(2)).toThrow('level');
  });
});

describe('the pilot', () => {
  it.each([1, 2, 3, 4, 5])('fills the field from seed %i', (seed) => {
    const [game, pilot] = [createSnake({ seed }), createPilot()];
    for (let step = 0; step < 200_000 && game.state.phase !== 'over'; step++) game.step(pilot(game));
    expect(game.state).toMatchObject({ ending: 'full', score: 221, food: null });
    expect(game.drain().at(-1)).toEqual({ type: 'win' });
  });

  it('heads straight for food', () => {
    const [game, pilot] = [snakeWith({ food: { x: 9, y: 2 } }), createPilot()];
    for (let step = 0; step < 9 * 21; step++) game.step(pilot(game));
    expect(game.state.score).toBe(1);
  });
});

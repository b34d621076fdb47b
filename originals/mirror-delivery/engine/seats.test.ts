import { describe, expect, it } from 'vitest';
import { createMirrorDelivery } from './index.ts';
import { Seats } from './seats.ts';

function seated(players, level, isPatient = true) {
  const [game, seats] = [createMirrorDelivery({ level }), new Seats(players, 'normal')];
  const run = (steps, input = {}) => {
    for (let step = 0; step < steps; step++) game.step(seats.input(game, input, isPatient));
    return game.state;
  };
  return { run, seats, state: game.state };
}

describe('First Day', () => {
  it.each(['luke', 'crow', 'both'])('does not begin until a person moves, with players %s', (players) => {
    const { run, state } = seated(players, 0);
    const before = structuredClone(state);
    expect(run(600)).toEqual({ ...before, steps: 600 });
  });

  it('stops two seconds after the last input, though the mouse lies on the screen, and goes on at the next', () => {
    const { run, seats } = seated('crow', 0);
    expect(run(600, { pointer: { x: 300, y: 60 } }).stepsLeft).toBe(18_000 - 120);
    expect(seats.isWaiting).toBe(true);
    expect(run(1, { pointer: { x: 301, y: 60 } }).stepsLeft).toBe(18_000 - 121);
  });

  it('keeps the computer’s Luke at his start until the Crow has eaten', () => {
    const { run, state } = seated('crow', 0);
    expect(run(600, { shoot: true }).luke.x).toBe(state.map.luke.x);
    expect(run(120, { peck: true }).luke.x).toBeGreaterThan(state.map.luke.x);
  });

  it.each([
    ['two pilots', 'none', true],
    ['a run that is stepped by hand', 'luke', false],
  ])('does not wait for %s', (_, players, isPatient) => {
    expect(seated(players, 0, isPatient).run(60).stepsLeft).toBe(18_000 - 60);
  });
});

describe('any other level', () => {
  it('gives a person three seconds before the computer moves, with the clock running', () => {
    const { run, state } = seated('crow', 1);
    expect([run(180).luke.x, state.stepsLeft]).toEqual([state.map.luke.x, 4800 - 180]);
    expect(run(90).luke.x).not.toBe(state.map.luke.x);
  });

  it('lets the computer go as soon as the person does', () => {
    expect(seated('luke', 1).run(60, { right: true }).crow.shots).toBe(3);
  });

  it('takes no input from a person for the computer’s side', () => {
    expect(seated('luke', 1).run(30, { flyX: 1 }).crow).toMatchObject({ x: 296, y: 88 });
  });
});

it('takes a null pointer for no pointer', () => {
  expect(seated('crow', 1).run(3, { pointer: null }).steps).toBe(3);
});

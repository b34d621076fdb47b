import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boolean, object } from './check.ts';
import { createEngine } from './engine.ts';
import { nextRandom, seedRandom, shuffled } from './random.ts';

interface Input {
  held?: boolean;
  press?: number;
  axis?: number;
  delta?: number;
  point?: number | null;
}

function recorder() {
  return createEngine<{ phase: string }, Input, { type: string; input: Input }>({
    stepSeconds: 0.01,
    inputs: { held: 'held', press: 'press', axis: 'axis', delta: 'delta', point: 'point' },
    start: () => ({ phase: 'playing' }),
    step: (_, input, emit) => emit({ type: 'step', input }),
    checkState: (state) => state as { phase: string },
  });
}

function stepsFrom(...ticks: [number, Input][]) {
  const game = recorder();
  for (const [dt, input] of ticks) game.tick(dt, input);
  return game.drain().map(({ input }) => input);
}

describe('merging input between steps', () => {
  it('holds a tap for one step', () => {
    expect(stepsFrom([0, { held: true, axis: -1 }], [0.02, {}])).toEqual([{ held: true, axis: -1 }, {}]);
  });

  it('lets go at once of a button that a step has seen', () => {
    expect(stepsFrom([0.01, { held: true }], [0.004, { held: true }], [0.006, {}])).toEqual([
      { held: true },
      {},
    ]);
  });

  it('adds up deltas and delivers them once', () => {
    expect(stepsFrom([0, { delta: 2 }], [0.02, { delta: 3 }])).toEqual([{ delta: 5 }, {}]);
  });

  it('keeps the latest point, zero included', () => {
    expect(stepsFrom([0, { point: 4 }], [0.02, { point: 0 }])).toEqual([{ point: 0 }, { point: 0 }]);
  });

  it('delivers every press once and in order, however ticks fall', async () => {
    const property = fc.property(
      fc.array(fc.constantFrom(0, 0.003, 0.01, 0.035), { maxLength: 10 }),
      (times) => {
        const steps = stepsFrom(...times.map((dt, at): [number, Input] => [dt, { press: at + 1 }]), [
          0.1,
          {},
        ]);
        expect(steps.flatMap(({ press }) => press ?? [])).toEqual(times.map((_, at) => at + 1));
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

describe('time and events', () => {
  it('tells how much of a step has passed', () => {
    const game = recorder();
    game.tick(0.025);
    expect(game.fraction).toBeCloseTo(0.5);
  });

  it('refuses a dt that is not a number', () => {
    expect(() => recorder().tick(NaN)).toThrow('dt must be a number, not NaN');
  });

  it('refuses an input that is not an object', () => {
    expect(() => recorder().tick(0, null as never)).toThrow('input must be an object, not null');
    expect(() => recorder().step('up' as never)).toThrow('input must be an object, not "up"');
  });

  it('keeps a bounded queue for a caller who never drains', () => {
    const game = recorder();
    for (let press = 1; press <= 50_000; press++) game.step({ press });
    const events = game.drain();
    expect(events.length).toBeLessThanOrEqual(10_000);
    expect(events.at(-1)?.input.press).toBe(50_000);
  });
});

describe('the generator', () => {
  it('tells apart seeds that differ only above 32 bits', () => {
    expect(seedRandom(1)).not.toBe(seedRandom(1 + 2 ** 32));
  });

  it('spreads evenly', () => {
    const source = { random: seedRandom(0) };
    const tenths = Array<number>(10).fill(0);
    for (let draw = 0; draw < 20_000; draw++) tenths[Math.floor(nextRandom(source) * 10)]!++;
    for (const count of tenths) expect(Math.abs(count - 2000)).toBeLessThan(150);
  });

  it('shuffles without losing an item', () => {
    const items = [1, 2, 3, 4, 5, 6, 7, 8];
    const result = shuffled({ random: 1 }, items);
    expect(result).not.toEqual(items);
    expect(result.toSorted((a, b) => a - b)).toEqual(items);
  });
});

it.each([boolean, boolean()])('checks a boolean with or without brackets', (alive) => {
  expect(object({ alive })({ alive: false }, 'state')).toEqual({ alive: false });
  expect(() => object({ alive })({}, 'state')).toThrow('state.alive must be true or false, not undefined');
});

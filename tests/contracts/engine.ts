import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Engine, EngineEvent, EngineState } from '../../originals/shared/engine/engine.ts';
import { maxTickSeconds } from '../../originals/shared/engine/engine.ts';

export type AnyEngine = Engine<EngineState, object, EngineEvent, never>;

/** What `originals/<game>/engine/contract.test.ts` hands to the suite. */
export interface EngineSubject<Game extends AnyEngine = AnyEngine> {
  /** Makes a game from the engine's public entry, passing `config` on as it is. */
  create(config: { seed: number }): Game;
  createPilot(): (game: Game) => object;
  /** Values to try for each input that is not a plain button, a number or absent. */
  samples?: Record<string, unknown[]>;
}

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

function inputsFor({ inputs }: AnyEngine, samples: EngineSubject['samples'] = {}) {
  const byKind = { held: [true], press: [true], axis: [-1, 1], delta: [-2, 1], point: [] };
  const fields = Object.entries(inputs as Record<string, keyof typeof byKind>).map(([name, kind]) => [
    name,
    fc.constantFrom<unknown>(undefined, ...(samples[name] ?? byKind[kind])),
  ]);
  const spell = fc.tuple(fc.record(Object.fromEntries(fields)), fc.integer({ min: 1, max: 30 }));
  return fc
    .array(spell, { minLength: 20, maxLength: 60 })
    .map((spells) => spells.flatMap(([input, steps]) => Array<object>(steps).fill(input)));
}

/** What every engine owes its callers. */
export function engineContract<Game extends AnyEngine>(name: string, subject: EngineSubject<Game>): void {
  const create = (seed = 7) => subject.create({ seed });
  const logs = inputsFor(create(), subject.samples);
  const runs = { seed: 1, numRuns: 8 };
  const play = (game: Game, log: object[]) => log.forEach((input) => game.step(input));
  const fly = (game: Game, seconds: number) => {
    const pilot = subject.createPilot();
    for (let step = 0; step * game.stepSeconds < seconds; step++) game.step(pilot(game));
    return game;
  };

  describe(`${name}: engine contract`, () => {
    it('is ready to play', () => {
      expect(create().state.phase).not.toBe('over');
      expect(fly(create(), 5).state).not.toEqual(create().state);
    });

    it('plays the same game from the same seed and inputs, and keeps its state as plain JSON', async () => {
      const property = fc.property(fc.nat(1000), logs, (seed, log) => {
        const [first, second] = [create(seed), create(seed)];
        play(first, log);
        play(second, log);
        expect(second.state).toEqual(first.state);
        expect(second.drain()).toEqual(first.drain());
        expect(JSON.stringify(first.state, (_, value) => (value === value ? value : 'NaN'))).not.toContain(
          'NaN',
        );
        const signless = (_: string, value: unknown) => (value === Infinity ? 'Infinity' : value);
        expect(JSON.stringify(first.state, signless)).not.toContain('Infinity');
      });
      await fc.assert(property, runs);
    });

    it('plays another game from another seed', () => {
      expect(fly(create(1), 5).state).not.toEqual(fly(create(2), 5).state);
    });

    it('carries on from a snapshot exactly as the original does', async () => {
      const property = fc.property(fc.integer({ min: 0, max: 12 }), logs, (seconds, log) => {
        const [original, restored] = [fly(create(), seconds), create()];
        const snapshot = copy(original.state);
        restored.load(snapshot);
        original.drain();
        play(original, log);
        play(restored, log);
        expect(copy(restored.state)).toEqual(copy(original.state));
        expect(restored.drain()).toEqual(original.drain());
        expect(() => restored.load(copy(original.state))).not.toThrow();
        expect(restored.state).not.toBe(snapshot);
      });
      await fc.assert(property, runs);
    });

    it('starts the same run again on reset', () => {
      const game = fly(create(), 5);
      game.reset();
      expect(game.state).toEqual(create().state);
      expect(game.drain()).toEqual(create().drain());
    });

    it.each([30, 60, 144, 240])('runs at the same speed at %i Hz', (hertz) => {
      const [ticked, stepped] = [create(), create()];
      for (let frame = 0; frame < 3 * hertz; frame++) ticked.tick(1 / hertz, {});
      for (let step = 0; step < Math.round(3 / stepped.stepSeconds); step++) stepped.step({});
      expect(ticked.state).toEqual(stepped.state);
    });

    it('does not fast-forward after a stall', () => {
      const game = create();
      expect(game.tick(60, {})).toBe(Math.round(maxTickSeconds / game.stepSeconds));
    });

    it('reports each event once', () => {
      const game = fly(create(), 20);
      const events = game.drain();
      expect(events.length).toBeGreaterThan(0);
      for (const event of events) expect(event.type).toMatch(/^[a-z]+(-[a-z]+)*$/);
      expect(game.drain()).toEqual([]);
    });

    it('has a pilot that only looks', () => {
      const game = fly(create(), 2);
      const before = copy(game.state);
      const input = subject.createPilot()(game);
      expect(copy(game.state)).toEqual(before);
      expect(Object.keys(game.inputs)).toEqual(expect.arrayContaining(Object.keys(input)));
    });

    it('names the field of a bad config', () => {
      expect(() => subject.create({ seed: NaN })).toThrow(/seed/);
      expect(() => subject.create({ seed: 1, sede: 2 } as { seed: number })).toThrow(/sede/);
    });

    it('names the field of a bad snapshot, and keeps the run', () => {
      const game = fly(create(), 2);
      const before = copy(game.state);
      for (const field of Object.keys(before)) {
        expect(() => game.load({ ...before, [field]: () => {} })).toThrow(`state.${field}`);
      }
      expect(() => game.load(null as never)).toThrow(/state/);
      expect(copy(game.state)).toEqual(before);
    });
  });
}

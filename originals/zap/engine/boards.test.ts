import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { faultIn, listEntries, nameOf, workOut } from '../table/entries.ts';
import { findDeal, lookUp } from './boards.ts';
import { dealBoard } from './dealer.ts';
import { createPilot, createZap, type ZapConfig } from './index.ts';
import { countGerms, longestLine } from './jar.ts';
import { finish, prove, solve } from './proof.ts';
import { replay } from './replay.ts';
import { table } from './table.ts';

const levels = Array.from({ length: 30 }, (_, index) => index + 1);
const seeds = fc.integer({ min: 0, max: 0xffff_ffff });

/** The bot loses variant 0 of this one. */
const stubborn = { level: 21, seed: 17 };

function piloted(config: ZapConfig) {
  const [game, pilot] = [createZap(config), createPilot()];
  while (game.state.phase !== 'over' && game.state.capsules <= 400) game.step(pilot(game));
  return game.state;
}

describe('the dealer', () => {
  it('deals four germs a level in three even colours, never three in a line, under four clear rows', async () => {
    const property = fc.property(fc.constantFrom(...levels), seeds, (level, seed) => {
      const { jar } = dealBoard({ level, seed, variant: 0 });
      const counts = [5, 6, 7].map((germ) => jar.cells.filter((cell) => cell === germ).length);
      expect(countGerms(jar)).toBe(4 * level);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      expect(jar.cells.findIndex(Boolean)).toBeGreaterThanOrEqual(4 * jar.width);
      expect(jar.cells.filter((cell, index) => cell && longestLine(jar, index) > 2)).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each([
    [21, 8, 16],
    [22, 10, 18],
    [25, 10, 19],
    [30, 10, 20],
  ])('gives level %i a jar of %i by %i', (level, width, height) => {
    expect(createZap({ level }).state.jar).toMatchObject({ width, height });
  });
});

describe('choosing a board', () => {
  it('gives a level its one board, and a seed a fresh one', () => {
    const game = createZap();
    game.reset(5);
    expect(game.state).toEqual(createZap({ level: 5 }).state);
    const fresh = [0, 1, -1, 2 ** 40].map((seed) => createZap({ level: 5, seed }).state);
    expect(new Set([game.state, ...fresh].map(({ jar }) => jar.cells.join())).size).toBe(5);
    for (const state of fresh) expect(createZap({ board: state.board }).state).toEqual(state);
  });

  it.each(['2026-11-30', '2026-12-01', '2029-12-01', '2100-01-01'])('has a daily for %s', (daily) => {
    const { state } = createZap({ daily });
    expect(state).toMatchObject({ daily, level: 0, germsLeft: 32 });
    expect(createZap({ board: state.board }).state).toEqual(state);
    expect(piloted({ daily, speed: 'calm' }).result).toBe('cleared');
  });

  it('looks a listed board up, and proves any other a capsule at a time', () => {
    const pauses = (choice: object) => [...findDeal(choice)].length;
    expect([pauses({ level: 30 }), pauses({ daily: '2029-11-30' })]).toEqual([0, 0]);
    expect(pauses({ level: 30, seed: 1 })).toBeGreaterThan(100);
  });

  it('deals the next variant when the bot fails', () => {
    expect(finish(solve({ ...stubborn, variant: 0 }))).toBeUndefined();
    expect(finish(findDeal(stubborn)).variant).toBe(1);
  });
});

describe('the table', () => {
  const entries = listEntries();

  it('covers 30 levels and three years of dailies', () => {
    expect([0, 29, 30, 1125].map((index) => nameOf(entries[index]!))).toEqual([
      'level 1',
      'level 30',
      'daily 2026-12-01',
      'daily 2029-11-30',
    ]);
    expect(entries.filter(({ level, seed }) => lookUp(table, level, seed) !== undefined)).toHaveLength(1126);
  });

  it('holds a win that the engine confirms, for every level and a sample of dailies', () => {
    const sample = entries.filter((_, index) => index < 30 || index % 25 === 0);
    expect(sample.flatMap((entry) => faultIn(table, workOut(entry)) ?? [])).toEqual([]);
  });

  it('has a wrong or missing entry named', () => {
    const wrong = { levels: '001', dailies: {} };
    expect(faultIn(wrong, workOut(entries[2]!))).toMatch(/^level 3: the table says variant 1, but/);
    expect(faultIn(wrong, workOut(entries[31]!))).toMatch(/^daily 2026-12-02: the table has no entry/);
  });

  it('does not take a proof on trust', () => {
    const proof = finish(prove(3, 1));
    const mirrored = proof.moves.map((move) => ({ ...move, x: 6 - move.x }));
    expect(replay(proof).result).toBe('cleared');
    expect(replay({ ...proof, moves: mirrored }).result).not.toBe('cleared');
  });
});

describe('the pilot', () => {
  it.each(levels)('clears level %i when calm', (level) => {
    expect(piloted({ level, speed: 'calm' })).toMatchObject({ result: 'cleared', germsLeft: 0 });
  });

  it('plays the very moves of the proof', () => {
    const { jar, score, capsules } = replay(finish(prove(stubborn.level, stubborn.seed)));
    expect(piloted({ ...stubborn, speed: 'calm' })).toMatchObject({ jar, score, capsules });
  });

  it('keeps up with gravity', () => {
    expect(piloted({ level: 12, speed: 'fast' }).result).toBe('cleared');
  });
});

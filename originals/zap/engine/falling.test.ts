import { describe, expect, it } from 'vitest';
import { noteMove, startFall, stepFall, type FallResult } from './falling.ts';

const rules = { stepSeconds: 1 / 50, heldRowsPerSecond: 10, lockSteps: 20, maxRestarts: 2 };

/** A T of four blocks over an uneven floor: nothing like a capsule. */
function teeOver(floor: number[]) {
  const blocks = [
    [0, 0],
    [1, 0],
    [2, 0],
    [1, 1],
  ] as const;
  const tee = {
    x: 0,
    y: 0,
    canFall: () => blocks.every(([x, y]) => tee.y + y + 1 < floor[tee.x + x]!),
    fallOneRow: () => tee.y++,
  };
  const fall = startFall();
  const stepsUntil = (result: FallResult, rate: number, held = false) => {
    let steps = 1;
    while (steps < 1000 && stepFall(fall, tee, rules, rate, held) !== result) steps++;
    return steps;
  };
  return { tee, fall, stepsUntil };
}

describe('the falling-piece core, with a tetromino', () => {
  it('falls at the given rate, rests, and sticks', () => {
    const { tee, stepsUntil } = teeOver([9, 8, 9]);
    expect(stepsUntil('landed', 2)).toBe(150);
    expect(tee.y).toBe(6);
    expect(stepsUntil('stuck', 2)).toBe(20);
  });

  it('drops one row at the press, and then at the held rate', () => {
    expect(teeOver([9, 8, 9]).stepsUntil('landed', 2, true)).toBe(1 + 5 * 5);
  });

  it('is never slowed by the held drop, and can fall several rows in a step', () => {
    expect(teeOver([30, 23, 30]).stepsUntil('landed', 100, true)).toBe(1 + 10);
  });

  it('hangs in the air without gravity', () => {
    const { tee, stepsUntil } = teeOver([9, 8, 9]);
    expect([stepsUntil('landed', 0), tee.y]).toEqual([1000, 0]);
  });

  it('counts only moves made at rest as restarts, up to the limit', () => {
    const { fall, stepsUntil } = teeOver([9, 8, 9]);
    for (let move = 0; move < 5; move++) noteMove(fall, rules);
    stepsUntil('landed', 2);
    for (let move = 0; move < 5; move++) {
      stepsUntil('resting', 2);
      noteMove(fall, rules);
    }
    expect(stepsUntil('stuck', 2)).toBe(20 - 3);
  });

  it('gets the whole delay again after sliding off a ledge', () => {
    const { tee, stepsUntil } = teeOver([3, 9, 9, 9]);
    stepsUntil('resting', 2);
    tee.x = 1;
    stepsUntil('landed', 2);
    expect([tee.y, stepsUntil('stuck', 2)]).toEqual([7, 20]);
  });
});

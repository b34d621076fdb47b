import { expect, it } from 'vitest';
import { Menu } from './menu.ts';
import type { RimGame } from './types.ts';
import { playMessage } from './words.ts';

it.each([
  [{ level: 5, loops: 0, phaseSeconds: 1 }, 'sparkTip'],
  [{ level: 13, loops: 0, phaseSeconds: 1 }, ''],
  [{ level: 13, loops: 1, phaseSeconds: 1 }, 'tourDone 2'],
  [{ level: 13, loops: 1, phaseSeconds: 5 }, ''],
])('opens a level of the tour at %o with "%s"', (state, expected) => {
  const game = {
    state: { phase: 'playing', message: null, ...state },
    text: (name: string, values = {}) => [name, ...Object.values<number>(values)].join(' '),
  } as unknown as RimGame;
  const menu = new Menu(
    () => ({ preset: 'tour' }),
    () => 0,
  );
  expect(playMessage(game, menu)).toBe(expected);
});

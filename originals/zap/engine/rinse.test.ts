import { expect, it } from 'vitest';
import { gameWith, rowsOf } from '../../../tests/support/zap-jar.ts';
import { createZap, type Zap } from './index.ts';
import { germ } from './jar.ts';
import { rinsesLeft } from './rinse.ts';
import { speeds } from './speed.ts';

const levels = Array.from({ length: 30 }, (_, index) => index + 1);
const empty = Array<string>(11).fill('........');
/** A pile up to the neck, on two germs in the fifth row. */
const pile = ['...yr...', 'r..by...', 'y..rb...', 'B..YR..b', ...empty.slice(1), '.......Y'];

function dropAndSettle(game: Zap) {
  game.step({ drop: true });
  while (game.state.phase === 'popping' || game.state.phase === 'settling') game.step();
}

it('gives steady one rinse from level 13 and two on 19 to 24, and no other speed any', () => {
  const rinses = (speed) => levels.map((level) => rinsesLeft(createZap({ level, speed }).state)).join('');
  expect(rinses('steady')).toBe('000000000000111111222222111111');
  for (const speed of speeds.filter((each) => each !== 'steady')) expect(rinses(speed)).toBe('0'.repeat(30));
  expect(rinsesLeft(createZap({ daily: '2026-12-01', speed: 'steady' }).state)).toBe(0);
});

it('washes the top four rows away when the neck is blocked, for no points, and goes on', () => {
  const game = gameWith(pile, {}, { level: 13, speed: 'steady' });
  const { next } = game.state;
  dropAndSettle(game);
  expect(rowsOf(game.state.jar)).toEqual(['B..YR...', ...empty.slice(2), '.......b', '.......Y']);
  expect(game.state).toMatchObject({ phase: 'falling', rinses: 1, score: 0, germsLeft: 4 });
  expect(game.state.capsule?.colours).toEqual(next);
  expect(game.drain()).toEqual([{ type: 'stick' }, { type: 'rinse', left: 0 }]);
});

it.each([
  [13, 1],
  [19, 2],
  [30, 1],
])(
  'ends level %i when the neck is blocked after %i rinses, and a new try has them again',
  (level, rinses) => {
    const game = createZap({ level, speed: 'steady' });
    while (game.state.phase !== 'over') game.step({ drop: true });
    expect(game.state).toMatchObject({ result: 'full', rinses });
    game.reset();
    expect(rinsesLeft(game.state)).toBe(rinses);
  },
);

it('does not give a used rinse back for a change of speed, or for loading a snapshot', () => {
  const game = gameWith(pile, {}, { level: 19, speed: 'steady' });
  dropAndSettle(game);
  game.step({ speed: 'slow' });
  game.step({ speed: 'steady' });
  const copy = createZap();
  copy.load(JSON.parse(JSON.stringify(game.state)));
  expect(rinsesLeft(copy.state)).toBe(1);
});

it('has no germ to wash away on any level', () => {
  for (const level of levels) {
    const { width, cells } = createZap({ level }).state.jar;
    expect(cells.findIndex((cell) => cell & germ)).toBeGreaterThanOrEqual(4 * width);
  }
});

import { expect, it } from 'vitest';
import { createRimShooter, tourPreset, type RimInput } from './index.ts';
import { takeTurns, type Match } from './turns.ts';

const game = (lives: number) => createRimShooter(tourPreset({ seed: 7, lives }));

function run(match: Match, steps: number, input: RimInput = {}) {
  for (let step = 0; step < steps; step++) match.step(input);
}

/** Takes the controls if they are on offer, and stands still until the turn or the match ends. */
function playTurn(match: Match, input: RimInput = {}) {
  run(match, 60);
  match.step({ fire: true });
  while (!match.isHandingOver && match.state.phase !== 'over') match.step(input);
}

it('is the plain game for one player', () => {
  const [alone, match] = [game(2), takeTurns([game(2)])];
  while (alone.state.phase !== 'over') for (const each of [alone, match]) each.tick(0.021, { fire: true });
  expect([match.state, match.drain()]).toEqual([alone.state, alone.drain()]);
});

it('passes play on with each lost life, lets the last player finish, and ends on the winner', () => {
  const match = takeTurns([game(1), game(3)]);
  playTurn(match);
  expect([match.turn, match.state.phase, match.players[0]!.phase]).toEqual([1, 'arriving', 'over']);
  playTurn(match, { fire: true });
  const [first, second] = match.players.map(({ score }) => score);
  expect(second).toBeGreaterThan(first!);
  expect(match.drain().filter(({ type }) => type === 'turn' || type === 'game-over')).toEqual([
    { type: 'turn', player: 2 },
    { type: 'game-over', score: second },
  ]);
});

it("keeps a player's game as it was while the other plays", () => {
  const match = takeTurns([game(3), game(3)]);
  playTurn(match, { fire: true });
  const kept = structuredClone(match.players[0]);
  playTurn(match);
  expect([match.turn, match.state]).toEqual([0, kept]);
  expect(match.players.map(({ lives }) => lives)).toEqual([2, 2]);
});

it('waits a second, and then for a new press of Fire', () => {
  const match = takeTurns([game(3), game(3)]);
  playTurn(match);
  run(match, 59);
  run(match, 600, { fire: true });
  expect([match.isHandingOver, match.state.steps]).toEqual([true, 0]);
  match.step();
  match.step({ fire: true });
  expect(match.isHandingOver).toBe(false);
});

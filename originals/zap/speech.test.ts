import { expect, it } from 'vitest';
import { gameWith } from '../../tests/support/zap-jar.ts';
import type { ZapInput } from './engine/index.ts';
import { messages } from './messages.ts';
import { describeCapsule, describeHint, describeNext, Narrator, type Text } from './speech.ts';

const text: Text = (message, values = {}) =>
  messages[message].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));

const rows = ['...b....', '...b.y..', '...B.R.r'];

it.each([
  [
    { x: 3, turn: 0 },
    'red and yellow, columns 4 and 5. Column 4: 3 blue with a germ, height 3. Column 5: empty.',
  ],
  [{ x: 5, y: 1, turn: 1 }, 'red on top of yellow, column 6. Column 6: 1 yellow above a germ, height 2.'],
  [{ x: 6, turn: 2 }, 'yellow and red, columns 7 and 8. Column 7: empty. Column 8: 1 red, height 1.'],
  [{ x: 0, y: 1, turn: 3 }, 'yellow on top of red, column 1. Column 1: empty.'],
])('speaks a capsule at %o', (pose, words) => {
  expect(describeCapsule(text, gameWith(rows, pose).state)).toBe(words);
});

it('speaks what is under the capsule, and not a ledge above it', () => {
  const { state } = gameWith(['Y.......', '........', '........', 'B.......'], { x: 0, y: 14, turn: 1 });
  expect(describeCapsule(text, state)).toContain('Column 1: 1 blue with a germ, height 1.');
});

it('speaks the next capsule, and which way round a hint is', () => {
  const game = gameWith(['......r.', '......r.', '......R.']);
  game.step({ hint: true });
  expect(describeHint(text, { ...game.state, hint: { x: 6, y: 12, turn: 3 } })).toBe(
    'Try column 7. yellow on top of red, column 7.',
  );
  expect(describeNext(text, { ...game.state, next: [3, 1] })).toBe('Next: blue and red.');
});

it('speaks a new capsule in full, then only moves and hints, and never a fall', () => {
  const [game, narrator] = [gameWith(rows), new Narrator(text)];
  const after = (input: ZapInput) => (game.step(input), narrator.news(game.state));
  expect(after({})).toMatch(/^red and yellow, columns 4 and 5\. .* Next: \w+ and \w+\.$/);
  expect([after({}), after({ down: true })]).toEqual(['', '']);
  expect(after({ slide: -3 })).toBe('red and yellow, columns 1 and 2. Column 1: empty. Column 2: empty.');
  expect(after({ hint: true })).toMatch(/^Try column/);
  expect(after({ drop: true })).toBe('');
  while (!game.state.capsule) game.step();
  expect(after({})).toContain('Next:');
});

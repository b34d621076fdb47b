import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { createPilot, createTamp, type Tamp } from './index.ts';

function flown(game: Tamp, steps: number) {
  const pilot = createPilot();
  for (let step = 0; step < steps; step++) game.step(pilot(game));
  return game;
}

describe('without the campaign', () => {
  // Each digest is of every event and the last state, as the first release played them.
  it.each([
    [1, 1, 2790, 'e1e6ad8df1f21ba7'],
    [7, 3, 2600, '4dea51b45a12a79b'],
    [42, 9, 5780, '5dc3847fb9eb0dde'],
  ])('seed %i from level %i plays as it did when released', (seed, level, score, digest) => {
    const game = flown(createTamp({ seed, level }), 6000);
    expect(game.state.score).toBe(score);
    const record = JSON.stringify([game.drain(), game.state]);
    expect(createHash('sha256').update(record).digest('hex').slice(0, 16)).toBe(digest);
  });

  it('levels 1 to 3 are the same as with it', () => {
    for (const level of [1, 2, 3]) {
      const [plain, campaign] = [false, true].map((on) =>
        flown(createTamp({ seed: 7, level, campaign: on }), 1500),
      );
      expect({ ...campaign!.state, seam: undefined }).toEqual(plain!.state);
      expect(campaign!.drain()).toEqual(plain!.drain());
    }
  });

  it('a snapshot carries on as it was, even in a campaign', () => {
    const game = createTamp({ campaign: true });
    game.load({ ...createTamp({ level: 3 }).state, phase: 'cleared', phaseAge: 119 });
    game.step();
    expect([game.state.level, game.state.seam]).toEqual([4, undefined]);
  });
});

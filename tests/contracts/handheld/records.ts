import { expect, it } from 'vitest';
import { Store } from '../../../originals/shared/handheld/store.ts';
import { bestIn, finish, frames, inside, type AnyGame } from '../../support/games.ts';
import type { Subject } from './subject.ts';
import versionOne from './version-1-storage.json' with { type: 'json' };

/** The options that lead to the best score in `version-1-storage.json`, which was written by playing 0.1.0. */
const versionOneOptions: Record<string, object> = {
  rim: { preset: 'tempest2000' },
  zap: { level: 1, seed: undefined },
};

export function recordsContract({ id, open, definition, needsScore }: Subject): void {
  const scoring = (score: number, options = {}) => {
    const game = open(options);
    game.hooks.start();
    frames.run(0.1);
    game.hooks.state.score = score;
    return game;
  };
  const bestShown = (game: AnyGame) => (
    frames.run(0.1),
    inside(game, 'dt-digits[label=Best]').getAttribute('value')
  );

  const stops: Record<string, (game: AnyGame) => unknown> = {
    'a pause': ({ hooks }) => hooks.pause(),
    'the page going': () => dispatchEvent(new Event('pagehide')),
    'the page going while it is held': ({ hooks }) => (hooks.hold(), dispatchEvent(new Event('pagehide'))),
    'a new start': ({ hooks }) => hooks.start(),
    'its removal': (game) => game.destroy(),
  };

  it.for(Object.entries(stops))('saves a record on %s', ([, stop], context) => {
    needsScore(context);
    stop(scoring(50));
    expect(Object.values(bestIn(`detent:${id}:best`))).toEqual([50]);
  });

  it('still calls it a new best at the end, after a pause has saved it', (context) => {
    needsScore(context);
    const game = scoring(50);
    game.hooks.pause();
    game.hooks.resume();
    finish(game, 50);
    expect(inside(game, '.announcer').textContent).toContain('New best');
    const equalled = scoring(50);
    finish(equalled, 50);
    expect(inside(equalled, '.announcer').textContent).not.toContain('New best');
  });

  it('keeps a best for each pace, by the slowest that a run has had', (context) => {
    needsScore(context);
    finish(scoring(20), 20);
    const slowed = scoring(90, { pace: 0.5 });
    slowed.update({ pace: 1 });
    finish(slowed, 90);
    expect([bestShown(open()), bestShown(open({ pace: 0.5 })), bestShown(open({ pace: 0.75 }))]).toEqual([
      '20',
      '90',
      '0',
    ]);
  });

  it('opens whole what version 0.1.0 stored', (context) => {
    const stored = Object.entries(versionOne).filter(([key]) => key.startsWith(`detent:${id}:`));
    context.skip(stored.length === 0, 'it is newer than that');
    for (const [key, value] of stored) localStorage.setItem(key, value);
    const game = open(versionOneOptions[id]);
    for (const [key, value] of stored) {
      const [name, { data }] = [key.split(':')[2]!, JSON.parse(value)];
      if (name === 'sound') expect(game.element.sound).toBe(data);
      else if (name === 'best') expect(bestShown(game)).toBe('470');
      else expect(new Store(id).read(name, Reflect.get(definition.saves!, name)), name).toMatchObject(data);
    }
    expect(Object.fromEntries(Object.entries(localStorage))).toEqual(Object.fromEntries(stored));
  });
}

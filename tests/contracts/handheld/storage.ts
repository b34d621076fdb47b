import { expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { bestIn, finish, frames, inside, snapshot, tapKey, type AnyGame } from '../../support/games.ts';
import type { Subject } from './subject.ts';

const saved = (): Record<string, string> => Object.fromEntries(Object.entries(localStorage));

export function storageContract({ id, open, stage, needsScore }: Subject): void {
  const playTo = (game: AnyGame, score: number) => (game.hooks.start(), finish(game, score));
  const bestAt = (key: string) => Object.values(bestIn(key));

  it("saves the visitor's sound switch, which wins at load but not over an update", async () => {
    const first = open({ sound: false });
    frames.run(0.1);
    await userEvent.click(inside(first, 'dt-switch'));
    expect(saved()).toEqual({ [`detent:${id}:sound`]: '{"version":1,"data":true}' });
    const second = open({ sound: false });
    expect(second.element.sound).toBe(true);
    second.update({ sound: false });
    expect(second.element.sound).toBe(false);
  });

  it("saves a best score, and does not erase another tab's", (context) => {
    needsScore(context);
    const [first, second] = [open(), open()];
    playTo(first, 50);
    playTo(second, 20);
    expect(bestAt(`detent:${id}:best`)).toEqual([50]);
    playTo(second, 70);
    expect(bestAt(`detent:${id}:best`)).toEqual([70]);
  });

  it('saves nothing from a demo, a loaded run or one stepped by hand', () => {
    const game = open();
    finish(game, 10);
    game.hooks.start();
    game.hooks.step(1);
    finish(game, 20);
    game.hooks.start();
    game.hooks.load(snapshot(game));
    finish(game, 30);
    expect([game.hooks.status, saved()]).toEqual(['over', {}]);
  });

  it('saves nothing from a run that a listener begins in the middle of steps made by hand', () => {
    const game = open();
    game.hooks.start();
    game.hooks.state.phase = 'over';
    const stop = game.hooks.on('status', () => (stop(), game.hooks.start()));
    game.hooks.step(2);
    finish(game, 30);
    expect([game.hooks.status, saved()]).toEqual(['over', {}]);
  });

  it('takes properties that were assigned before it was defined as its first options', () => {
    localStorage.setItem(`detent:${id}:sound`, '{"version":1,"data":false}');
    const { content } = Object.assign(document.createElement('template'), {
      innerHTML: `<dt-${id}></dt-${id}>`,
    });
    const element = Object.assign(content.firstChild as AnyGame['element'], { sound: true, seed: 7 });
    stage.append(content);
    element.hooks.start();
    frames.run(0.1);
    expect([element.sound, element.seed, element.hooks.status]).toEqual([false, 7, 'playing']);
  });

  it('keeps to its namespace, or saves nothing', () => {
    for (const storage of ['off', 'arcade']) {
      const game = open({ storage });
      game.element.focus();
      tapKey('KeyM');
      playTo(game, 50);
    }
    expect(Object.keys(saved())).toContain(`detent:arcade:${id}:sound`);
    expect(Object.keys(saved()).filter((key) => !key.startsWith(`detent:arcade:${id}:`))).toEqual([]);
  });

  it.for(['{"version":1,"data":', '{"version":99,"data":{"default":5}}'])(
    'sets aside %s',
    (unreadable, context) => {
      needsScore(context);
      localStorage.setItem(`detent:${id}:best`, unreadable);
      const game = open();
      playTo(game, 50);
      expect(localStorage.getItem(`detent:${id}:best`)).toBe(unreadable);
      expect(bestAt(`detent:${id}:best~1`)).toEqual([50]);
    },
  );

  it('plays when storage throws, and says that a result was not saved', (context) => {
    vi.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    const game = open();
    playTo(game, 50);
    expect(game.hooks.status).toBe('over');
    needsScore(context);
    expect(inside(game, '.announcer').textContent).toContain('Not saved');
  });
}

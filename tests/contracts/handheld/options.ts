import { expect, it, vi } from 'vitest';
import { browserSettles, frames, inside, snapshot, type AnyGame } from '../../support/games.ts';
import { emulate } from '../../support/workbench.ts';
import type { Subject } from './subject.ts';

export function optionsContract({ id, open, stage, definition }: Subject): void {
  const fromMarkup = (attributes: string) => {
    stage.innerHTML = `<dt-${id} ${attributes}></dt-${id}>`;
    return stage.firstElementChild as AnyGame['element'];
  };

  const badOptions = [
    ['colour', 'red'],
    ['sound', 'loud'],
    ['seed', '7'],
    ['seed', NaN],
    ['motion', 'fast'],
    ['storage', 3],
    ['layout', 'round'],
    ['pace', 0.4],
    ['pace', 1.5],
    ['messages', { nonsense: 'x' }],
    ...Object.keys(definition.options ?? {}).map((name) => [name, () => {}]),
  ] as [string, unknown][];

  it('throws for a bad option, naming it, and changes nothing', () => {
    const game = open({ label: 'Before' });
    for (const [name, value] of badOptions) {
      expect(() => open({ [name]: value })).toThrow(`options.${name}`);
      expect(() => game.update({ label: 'After', [name]: value })).toThrow(`options.${name}`);
    }
    expect([stage.children.length, game.element.label]).toEqual([1, 'Before']);
  });

  it('reads attributes, and the strings that frameworks assign', () => {
    const element = fromMarkup(`sound="on" seed="12" motion="reduce" messages='{"start":"Los"}'`);
    expect([element.sound, element.seed, element.motion, element.messages]).toEqual([
      true,
      12,
      'reduce',
      { start: 'Los' },
    ]);
    Object.assign(element, { sound: 'off', seed: '13' });
    expect([element.sound, element.seed]).toEqual([false, 13]);
  });

  it('warns once for each bad attribute, and falls back', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const element = fromMarkup('sound="loud" seed="many"');
    frames.run(0.1);
    expect(warn.mock.calls.map(([message]) => /sound|seed/.exec(message)?.[0])).toEqual(['sound', 'seed']);
    expect([element.sound, element.seed]).toEqual([definition.soundByDefault ?? false, undefined]);
  });

  it('keeps the run through an update, unless the option defines the run', () => {
    const game = open();
    game.hooks.start();
    frames.run(0.3);
    const before = snapshot(game);
    game.update({ label: 'Mine', sound: true, motion: 'reduce', storage: 'off', seed: 7 });
    expect([game.hooks.status, snapshot(game)]).toEqual(['playing', before]);
    game.update({ seed: 8 });
    expect(game.hooks.status).toBe('waiting');
  });

  it('shows a label and messages as text', () => {
    const game = open({ label: '<b>Mine</b>', messages: { title: '<img src=x>' } });
    frames.run(0.1);
    expect(inside(game, '.case').ariaLabel).toBe('<b>Mine</b>');
    expect(inside(game, '.title').textContent).toBe('<img src=x>');
  });

  it('stands still while waiting under reduced motion, live, unless told otherwise', async () => {
    const game = open();
    const isAnimating = async () => (
      await browserSettles(),
      await browserSettles(),
      frames.run(1, 10),
      frames.waiting.size > 0
    );
    expect(await isAnimating()).toBe(true);
    await emulate({ reducedMotion: 'reduce' });
    expect(await isAnimating()).toBe(false);
    game.update({ motion: 'full' });
    expect(await isAnimating()).toBe(true);
    await emulate({ reducedMotion: 'no-preference' });
    game.update({ motion: 'auto' });
    expect(await isAnimating()).toBe(true);
    stage.style.setProperty('--dt-motion', '0');
    expect(await isAnimating()).toBe(false);
  });
}

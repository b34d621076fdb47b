import { expect, it, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import type { DtKey } from '../../../kit/parts/key/key.ts';
import { directions, type Direction } from '../../../originals/shared/engine/index.ts';
import {
  browserSettles,
  frames,
  inside,
  keysDown,
  sendKey,
  snapshot,
  tapKey,
  type AnyGame,
} from '../../support/games.ts';
import { pointIn, stepIntervals } from '../../support/workbench.ts';
import type { Subject } from './subject.ts';

export function inputContract({ open, stage, definition }: Subject): void {
  const playing = () => {
    const game = open();
    game.element.focus();
    game.hooks.start();
    frames.run(0.1);
    return game;
  };
  const caseKey = (game: AnyGame, name: string) =>
    game.element.shadowRoot!.querySelector<DtKey>(`dt-key[data-control="${name}"]`);
  const dpadKey = (game: AnyGame, name: string) =>
    directions.includes(name as Direction) && game.element.shadowRoot!.querySelector('dt-dpad');
  /** The controls of play that have both a key on the case and one on the keyboard. */
  const twins = (game: AnyGame) =>
    Object.entries(definition.controls).flatMap(([name, { codes, input }]) =>
      input && codes?.[0] && (caseKey(game, name) ?? dpadKey(game, name)) ? { name, code: codes[0] } : [],
    );

  it('starts and pauses on Enter, pauses on P and Escape, and resumes on P', async () => {
    const game = open();
    game.element.focus();
    const statuses = [];
    for (const key of ['{Enter}', '{Enter}', '{Enter}', 'p', 'p', '{Escape}']) {
      await userEvent.keyboard(key);
      statuses.push(game.hooks.status);
    }
    expect(statuses).toEqual(['playing', 'paused', 'playing', 'paused', 'playing', 'paused']);
  });

  it('sinks the case keys with their keyboard twins, several at once, until focus leaves', async () => {
    const game = playing();
    const pairs = twins(game).slice(0, 2);
    expect(pairs).toHaveLength(2);
    for (const { code } of pairs) expect(sendKey('keydown', code, { key: 'é' })).toBe(true);
    await game.element.updateComplete;
    expect(new Set(keysDown(game))).toEqual(new Set(pairs.map(({ name }) => name)));
    inside(game, '.case').blur();
    await game.element.updateComplete;
    expect(keysDown(game)).toEqual([]);
  });

  it('counts a tap that is shorter than a step, as if it had lasted one', () => {
    const outcome = (act: (game: AnyGame) => void) => {
      const game = open();
      game.hooks.start();
      game.hooks.step(240);
      if (game.hooks.status === 'over') game.hooks.start();
      act(game);
      game.hooks.step(20);
      game.destroy();
      return JSON.stringify(game.hooks.state);
    };
    const untouched = outcome((game) => game.hooks.step(1));
    const tapped = twins(playing()).map(({ name }) => {
      const brief = outcome(({ hooks }) => (hooks.press(name), hooks.release(name), hooks.step(1)));
      expect(brief).toBe(outcome(({ hooks }) => (hooks.press(name), hooks.step(1), hooks.release(name))));
      return brief;
    });
    expect(tapped.some((state) => state !== untouched)).toBe(true);
  });

  it('leaves chords, unused keys and Tab to the page', () => {
    const game = playing();
    const chords = [{ ctrlKey: true }, { altKey: true }, { metaKey: true }].map((chord) =>
      tapKey('KeyP', chord),
    );
    expect([...chords, tapKey('F5'), tapKey('Tab'), tapKey('PageDown')]).toEqual(Array(6).fill(false));
    expect(game.hooks.status).toBe('playing');
  });

  it('shares a page with another game and a text field, and is left with one Tab', async () => {
    const [first, second] = [open(), open()];
    const field = stage.appendChild(document.createElement('input'));
    second.element.focus();
    await userEvent.keyboard('{Enter}');
    expect([first.hooks.status, second.hooks.status]).toEqual(['waiting', 'playing']);
    await userEvent.keyboard('{Tab}wasp f{Enter}');
    expect([field.value, first.hooks.status, second.hooks.status]).toEqual(['wasp f', 'waiting', 'paused']);
  });

  it('acts as a case key goes down, and keeps the keyboard afterwards', async () => {
    const game = open();
    await browserSettles();
    frames.run(0.1);
    let statusAtPointerUp = '';
    game.element.addEventListener('pointerup', () => (statusAtPointerUp = game.hooks.status), true);
    await userEvent.click(caseKey(game, 'start')!);
    expect([statusAtPointerUp, game.hooks.status]).toEqual(['playing', 'playing']);
    expect(game.element.shadowRoot?.activeElement).toBe(inside(game, '.case'));
  });

  it('takes a bare click, as a screen reader sends', () => {
    const game = open();
    frames.run(0.1);
    caseKey(game, 'start')!.focus();
    caseKey(game, 'start')!.click();
    expect(game.hooks.status).toBe('playing');
    expect(game.element.shadowRoot?.activeElement).toBe(inside(game, '.case'));
  });

  it('leaves the focus alone when a drag from elsewhere ends on it', async () => {
    const field = stage.appendChild(document.createElement('input'));
    const game = open();
    await browserSettles();
    await commands.mouse(pointIn(field), 'down', pointIn(game.element, 0.5, 0.2), 'up');
    expect(document.activeElement).toBe(field);
  });

  it("has the keyboard in a page's dialog, which Escape closes only once there is nothing to pause", async () => {
    const game = open();
    const dialog = stage.appendChild(document.createElement('dialog'));
    dialog.append(game.element, document.createElement('input'));
    await game.element.updateComplete;
    dialog.showModal();
    await userEvent.keyboard('{Enter}{Escape}');
    expect([game.hooks.status, dialog.open]).toEqual(['paused', true]);
    await userEvent.keyboard('{Escape}');
    expect(dialog.open).toBe(false);
  });

  it('lets touches scroll the page unless it is being played', () => {
    const game = open();
    const touchAction = () => (frames.run(0.1), getComputedStyle(inside(game, '.case')).touchAction);
    expect(touchAction()).toBe('manipulation');
    game.hooks.start();
    expect(touchAction()).toBe('none');
  });

  it('starts, pauses and resumes from a gamepad, though a paused game draws no frames', () => {
    stepIntervals();
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    vi.spyOn(navigator, 'getGamepads').mockReturnValue([
      { index: 0, mapping: 'standard', buttons, axes: [0, 0, 0, 0] } as unknown as Gamepad,
    ]);
    const game = open();
    game.element.focus();
    for (const status of ['playing', 'paused', 'playing']) {
      buttons[9]!.pressed = true;
      vi.advanceTimersToNextTimer();
      expect(game.hooks.status).toBe(status);
      buttons[9]!.pressed = false;
      vi.advanceTimersToNextTimer();
    }
  });

  it('takes no steering from pedals that pass for a gamepad', () => {
    const pedals = { index: 0, buttons: [], axes: [-1, 0] };
    const keysHeld = ['', 'standard'].map((mapping) => {
      vi.spyOn(navigator, 'getGamepads').mockReturnValue([null]);
      const game = playing();
      vi.spyOn(navigator, 'getGamepads').mockReturnValue([{ ...pedals, mapping } as unknown as Gamepad]);
      frames.run(0.1);
      return keysDown(game);
    });
    expect(keysHeld).toEqual([[], ['left']]);
  });

  it('takes a letter by its name on AZERTY, and movement by its place', async () => {
    const game = playing();
    sendKey('keydown', 'KeyA', { key: 'q' });
    await game.element.updateComplete;
    expect(keysDown(game)).toEqual(['left']);
    const { sound } = game.element;
    tapKey('Semicolon', { key: 'm' });
    expect(game.element.sound).toBe(!sound);
  });

  it('goes full screen and back on F, and pauses if the browser ends it', async () => {
    const game = playing();
    const { element, hooks } = game;
    const statusAfter = async (act: () => Promise<unknown>) => {
      const changed = new Promise((done) =>
        element.addEventListener('fullscreenchange', done, { once: true }),
      );
      await Promise.all([act(), changed]);
      return [hooks.status, document.fullscreenElement === element];
    };
    const pressF = () => userEvent.keyboard('f');
    expect(await statusAfter(pressF)).toEqual(['playing', true]);
    expect(await statusAfter(pressF)).toEqual(['playing', false]);
    await statusAfter(pressF);
    expect(await statusAfter(() => document.exitFullscreen())).toEqual(['paused', false]);
  });

  it('names an unknown control, and changes nothing', () => {
    const game = playing();
    const before = snapshot(game);
    expect(() => game.hooks.press('warp-drive')).toThrow(/warp-drive/);
    expect(() => game.hooks.set('warp-drive', 1)).toThrow(/warp-drive/);
    expect(() => game.hooks.step(-1)).toThrow(/count/);
    expect(snapshot(game)).toEqual(before);
  });
}

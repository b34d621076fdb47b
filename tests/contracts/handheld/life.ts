import { expect, it, vi } from 'vitest';
import {
  browserSettles,
  finish,
  frames,
  inside,
  snapshot,
  tapKey,
  type AnyGame,
} from '../../support/games.ts';
import type { Subject } from './subject.ts';

export function lifeContract({ open, stage, definition }: Subject): void {
  const lamp = (game: AnyGame) => inside(game, '.header > dt-lamp:last-child').getAttribute('color');

  const interruptions: Record<string, () => () => void> = {
    'a hidden tab': () => {
      const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
      document.dispatchEvent(new Event('visibilitychange'));
      return () => (hidden.mockRestore(), document.dispatchEvent(new Event('visibilitychange')));
    },
    'scrolling away': () => {
      stage.style.marginTop = '300vh';
      return () => (stage.style.marginTop = '');
    },
    'focus moving elsewhere': () => {
      stage.appendChild(document.createElement('input')).focus();
      return () => (stage.firstElementChild as HTMLElement).focus();
    },
  };

  it('goes from waiting to over, and the lamp, the hooks and the page all hear of it', () => {
    const game = open();
    const [heard, dispatched, lamps] = [[] as string[], [] as string[], [] as unknown[]];
    game.hooks.on('status', (status) => heard.push(status));
    game.element.addEventListener('dt-status', ({ detail }) => dispatched.push(detail.status));
    for (const act of [
      () => {},
      game.hooks.start,
      game.hooks.pause,
      game.hooks.resume,
      () => finish(game, 0),
    ]) {
      act();
      frames.run(0.1);
      lamps.push(lamp(game));
    }
    expect(heard).toEqual(['playing', 'paused', 'playing', 'over']);
    expect(dispatched).toEqual(heard);
    expect(lamps).toEqual(['off', 'green', 'amber', 'green', 'red']);
    expect(inside(game, '.announcer').textContent).not.toBe('');
  });

  it('begins a new run on every start', () => {
    const game = open();
    game.hooks.start();
    const fresh = snapshot(game);
    frames.run(0.5);
    expect(snapshot(game)).not.toEqual(fresh);
    game.hooks.start();
    expect(snapshot(game)).toEqual(fresh);
  });

  it.each(Object.entries(interruptions))(
    'pauses for %s, and does not resume by itself',
    async (_, interrupt) => {
      const game = open();
      game.element.focus();
      game.hooks.start();
      const undo = interrupt();
      await browserSettles();
      expect(game.hooks.status).toBe('paused');
      const paused = snapshot(game);
      undo();
      await browserSettles();
      frames.run(0.5);
      expect([game.hooks.status, snapshot(game)]).toEqual(['paused', paused]);
    },
  );

  it.for([
    [0.4, 'playing'],
    [0.6, 'paused'],
  ] as const)('with %f of its screen out of view, is %s', async ([hidden, status]) => {
    const game = open();
    game.hooks.start();
    await browserSettles();
    const { top, height } = inside(game, '.picture').getBoundingClientRect();
    stage.style.translate = `0 ${-top - hidden * height}px`;
    await browserSettles();
    expect(game.hooks.status).toBe(status);
  });

  it('brings a half-hidden screen into view when the visitor starts it', async () => {
    stage.style.paddingBottom = '200vh';
    const game = open();
    game.element.focus();
    await browserSettles();
    const picture = () => inside(game, '.picture').getBoundingClientRect();
    scrollBy(0, picture().bottom - 10);
    await browserSettles();
    tapKey('Enter');
    await browserSettles();
    expect([game.hooks.status, picture().top >= 0]).toEqual(['playing', true]);
  });

  it('keeps a result for a second, whatever the visitor presses', () => {
    const game = open();
    game.element.focus();
    game.hooks.start();
    frames.run(0.1);
    finish(game, 0);
    const codes = Object.values(definition.controls).flatMap(({ codes = [] }) => codes);
    const shown = () => [game.hooks.status, inside(game, '.case').dataset.scene];
    const result = shown();
    for (let tenth = 0; tenth < 8; tenth++) {
      for (const code of [...codes, 'Enter', 'Escape', 'KeyL']) tapKey(code);
      for (const type of ['pointerdown', 'pointerup'])
        inside(game, '.picture').dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true }));
      frames.run(0.1);
      expect(shown()).toEqual(result);
    }
    frames.run(0.3);
    tapKey('Enter');
    expect([result[0], game.hooks.status === 'over']).toEqual(['over', false]);
  });

  it('plays the same game at half the pace, in twice the time', () => {
    const states = [1, 0.5].map((pace) => {
      const game = open({ pace });
      game.hooks.start();
      frames.run(0.05);
      frames.run(0.5 / pace);
      game.destroy();
      return snapshot(game);
    });
    expect(states[1]).toEqual(states[0]);
  });

  it('stays as it is while held, until the visitor plays on', async () => {
    const game = open();
    game.element.focus();
    game.hooks.start();
    game.hooks.hold();
    const held = snapshot(game);
    const undos = Object.values(interruptions).map((interrupt) => interrupt());
    await browserSettles();
    frames.run(0.5);
    expect([game.hooks.status, snapshot(game), frames.waiting.size]).toEqual(['playing', held, 0]);
    for (const undo of undos) undo();
    tapKey('Enter');
    frames.run(0.5);
    expect(game.hooks.status).toBe('playing');
    expect(snapshot(game)).not.toEqual(held);
  });

  it.each(['paused', 'over', 'out of view'])('asks for no frames once it is %s', async (state) => {
    const game = open();
    if (state !== 'out of view') game.hooks.start();
    await browserSettles();
    frames.run(0.3);
    if (state === 'paused') game.hooks.pause();
    else if (state === 'over') finish(game, 1);
    else stage.style.marginTop = '300vh';
    await browserSettles();
    frames.run(8, 10);
    expect(frames.waiting.size).toBe(0);
  });

  it('runs at the same speed at any refresh rate', () => {
    const states = [30, 60, 144, 240].map((hertz) => {
      const game = open();
      game.hooks.start();
      frames.run(0.5 + 1 / hertz, hertz);
      game.destroy();
      return snapshot(game);
    });
    for (const state of states) expect(state).toEqual(states[0]);
  });

  it('does not fast-forward after a stall', () => {
    const states = [0.1, 60].map((stall) => {
      const game = open();
      game.hooks.start();
      frames.run(0.1);
      frames.run(stall, 1 / stall);
      game.destroy();
      return snapshot(game);
    });
    expect(states[1]).toEqual(states[0]);
  });

  it('steps by hand, and jumps to a snapshot', () => {
    const [first, second] = [open(), open()];
    first.hooks.start();
    first.hooks.step(20);
    second.hooks.load(snapshot(first));
    expect(second.hooks.status).toBe('playing');
    for (const { hooks } of [first, second]) hooks.step(20);
    expect(snapshot(second)).toEqual(snapshot(first));
    expect(() => second.hooks.load({ phase: 'nonsense' })).toThrow(/state\./);
    expect(snapshot(second)).toEqual(snapshot(first));
  });

  it('carries on past a listener that throws, and drops one that unsubscribes', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const game = open();
    const [kept, dropped] = [vi.fn(), vi.fn()];
    game.hooks.on('status', () => {
      throw new Error('A faulty listener');
    });
    game.hooks.on('status', kept);
    game.hooks.on('status', dropped)();
    game.hooks.start();
    expect([kept.mock.calls, dropped.mock.calls, logged.mock.calls.length]).toEqual([[['playing']], [], 1]);
    expect(game.hooks.status).toBe('playing');
  });

  it('tells every listener things in the order they happened, whatever another listener does', () => {
    const { hooks, element } = open();
    const [heard, dispatched] = [[] as string[], [] as string[]];
    element.addEventListener('dt-status', () => hooks.pause());
    element.addEventListener('dt-status', ({ detail }) => dispatched.push(detail.status));
    hooks.on('status', (status) => heard.push(status));
    hooks.start();
    expect([heard, dispatched]).toEqual(Array(2).fill(['playing', 'paused']));
  });

  it('reads out the score on a pause', () => {
    const game = open();
    game.hooks.start();
    game.hooks.pause();
    frames.run(0.1);
    expect(inside(game, '.announcer').textContent).toBe(
      'score' in game.hooks.state ? 'Paused. Score 0.' : 'Paused',
    );
  });

  it('reports engine events to hooks and to the page, but not those of a demo', () => {
    const game = open();
    const [dispatched, heard] = [[] as object[], [] as object[]];
    const types = new Set<string>();
    game.element.addEventListener('dt-game-event', ({ detail }) => {
      dispatched.push(detail);
      if (!types.has(detail.type)) game.hooks.on(detail.type, (event) => heard.push(event));
      types.add(detail.type);
    });
    game.hooks.step(300);
    expect(dispatched).toEqual([]);
    game.hooks.start();
    for (let second = 0; second < 300 && dispatched.length === 0; second++) game.hooks.step(60);
    expect(dispatched).not.toEqual([]);
    expect(heard).toEqual(dispatched);
  });
}

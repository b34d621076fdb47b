import axe from 'axe-core';
import { expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { browserSettles, frames, inside, snapshot, tapKey } from '../../support/games.ts';
import { watchForLeaks } from '../../support/leaks.ts';
import type { Subject } from './subject.ts';

export function pageContract({ open, stage }: Subject): void {
  it('mounts, destroys and mounts in one tick, and may be destroyed twice', () => {
    const first = open();
    first.destroy();
    first.destroy();
    const second = open();
    second.element.focus();
    tapKey('Enter');
    expect([[...stage.children], second.hooks.status]).toEqual([[second.element], 'playing']);
  });

  it('leaves no listener, frame, timer, observer or audio node behind in 100 cycles', async () => {
    // A real gesture, so that audio may start.
    await userEvent.keyboard('{Shift}');
    const leaks = watchForLeaks();
    for (let cycle = 0; cycle < 100; cycle++) {
      const game = open({ sound: true });
      if (cycle % 4 > 0) game.element.focus();
      if (cycle % 4 > 1) tapKey('Enter');
      if (cycle % 4 > 2) frames.run(0.1);
      await game.element.updateComplete;
      if (cycle === 3) expect(leaks().listeners).toBeGreaterThan(0);
      if (cycle % 3 === 0) game.element.remove();
      else game.destroy();
    }
    await Promise.resolve();
    expect({ ...leaks(), frames: frames.waiting.size }).toEqual({
      listeners: 0,
      timers: 0,
      observers: 0,
      audioNodes: 0,
      frames: 0,
    });
  });

  it('has its run, paused, when it is put back', async () => {
    const game = open();
    game.hooks.start();
    frames.run(0.3);
    const before = snapshot(game);
    game.element.remove();
    stage.append(game.element);
    await browserSettles();
    frames.run(0.3);
    expect([game.hooks.status, snapshot(game)]).toEqual(['paused', before]);
    game.hooks.resume();
    frames.run(0.3);
    expect(snapshot(game)).not.toEqual(before);
  });

  it('takes its room at once, and scales as a whole to fill it', async () => {
    for (const width of [200, 360]) {
      stage.style.width = `${width}px`;
      const game = open();
      const before = game.element.getBoundingClientRect();
      await browserSettles();
      const drawn = inside(game, '.case').getBoundingClientRect();
      expect(game.element.getBoundingClientRect()).toEqual(before);
      expect(before.width).toBe(width);
      expect(Math.max(Math.abs(drawn.width - width), Math.abs(drawn.height - before.height))).toBeLessThan(1);
      game.destroy();
    }
  });

  it.each(['display: grid', 'display: flex; flex-direction: column; direction: rtl'])(
    'keeps its shape within a low container with %s',
    async (layout) => {
      stage.style.cssText += `; height: 150px; ${layout}`;
      const game = open();
      await browserSettles();
      const [box, drawn] = [stage, inside(game, '.case')].map((element) =>
        element.getBoundingClientRect(),
      ) as [DOMRect, DOMRect];
      expect(drawn.height).toBeCloseTo(150, 0);
      expect([drawn.left > box.left - 1, drawn.right < box.right + 1]).toEqual([true, true]);
    },
  );

  it('follows a change of finish within two frames, while paused', async () => {
    const canvasIn = (root: ParentNode): HTMLCanvasElement[] =>
      [...root.querySelectorAll('*')].flatMap((node) =>
        node instanceof HTMLCanvasElement ? node : node.shadowRoot ? canvasIn(node.shadowRoot) : [],
      );
    const game = open();
    game.hooks.start();
    await browserSettles();
    game.hooks.pause();
    frames.run(2, 10);
    const pictures = () =>
      canvasIn(stage)
        .map((canvas) => canvas.toDataURL())
        .join();
    const before = pictures();
    for (const name of ['lit', 'matrix', 'glass']) stage.style.setProperty(`--dt-color-${name}`, '#3050f0');
    await browserSettles();
    frames.run(0.05);
    expect(pictures() === before).toBe(false);
  });

  it('hides when hidden, whatever display the page gives it', () => {
    const { element } = open();
    element.style.display = 'block';
    element.hidden = true;
    expect(element.getBoundingClientRect().height).toBe(0);
  });

  it('logs nothing, and gives axe nothing to find', async () => {
    const logs = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
    const game = open();
    game.hooks.start();
    frames.run(0.2);
    await browserSettles();
    const { violations } = await axe.run(stage);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
  });
}

import { html, LitElement } from 'lit';
import { afterEach, describe, expect, it } from 'vitest';
import { userEvent } from 'vitest/browser';
import type { GameTypes } from '../cartridge.ts';
import type { Deck } from '../deck.ts';
import { Controls, directionControls } from '../input/controls.ts';
import { followSwipes } from '../input/pointer.ts';
import { CaseDialog, dialogStyles, type Question } from './dialog.ts';
import { dpad, dpadStyles } from './dpad.ts';
import { stick, stickStyles } from './stick.ts';

class Bench extends LitElement {
  static override styles = [dpadStyles, stickStyles, dialogStyles];
  dialog = new CaseDialog(this);
  content: unknown;
  override render() {
    return html`<div style="display: flex">${this.content}</div>
      ${this.dialog.render()}`;
  }
}
customElements.define('test-bench', Bench);

async function bench(content?: unknown) {
  const element = document.body.appendChild(Object.assign(new Bench(), { content }));
  await element.updateComplete;
  return {
    element,
    find: <Found extends HTMLElement>(selector: string) => element.renderRoot.querySelector<Found>(selector)!,
  };
}

/** `x` and `y` are shares of the element's size. */
function point(element: Element, type: string, x: number, y: number, pointerId = 7) {
  const { left, top, width, height } = element.getBoundingClientRect();
  element.dispatchEvent(
    new PointerEvent(type, {
      pointerId,
      clientX: left + x * width,
      clientY: top + y * height,
      bubbles: true,
    }),
  );
}

afterEach(() => document.querySelector('test-bench')?.remove());

describe('the D-pad', () => {
  async function pad(diagonals: boolean) {
    const listener = {
      pressed: () => false,
      changed() {},
      kindOf: () => 'held' as const,
      scene: () => 'main',
    };
    const controls = new Controls(
      directionControls((direction) => ({ [direction]: true })),
      listener,
    );
    const { find } = await bench(
      dpad({ controls, text: String } as unknown as Deck<GameTypes>, { diagonals }),
    );
    return (type: string, x: number, y: number, pointerId?: number) => {
      point(find('.dpad'), type, x, y, pointerId);
      return Object.keys(controls.input).join();
    };
  }

  it('follows a thumb that slides from key to key, and off the edge', async () => {
    const thumb = await pad(false);
    expect([
      thumb('pointerdown', 0.5, 0.2),
      thumb('pointermove', 0.8, 0.3),
      thumb('pointermove', 0.5, 0.5),
      thumb('pointermove', -1, 0.5),
      thumb('pointerup', 0, 0, 99),
      thumb('pointercancel', 0, 0),
    ]).toEqual(['up', 'right', '', 'left', 'left', '']);
  });

  it('holds two keys between them, if it has diagonals', async () => {
    expect((await pad(true))('pointerdown', 0.75, 0.25)).toBe('right,up');
  });
});

it('reports an analogue push within the unit circle, and centres on release', async () => {
  const pushes: string[] = [];
  const { find } = await bench(stick('Fly', ({ x, y }) => pushes.push(`${x.toFixed(1)} ${y.toFixed(1)}`)));
  point(find('.stick'), 'pointerdown', 0.65, 0.501);
  point(find('.stick'), 'pointermove', 3.5, 4.5);
  point(find('.stick'), 'pointerup', 3.5, 4.5);
  expect(pushes).toEqual(['0.5 0.0', '0.6 0.8', '0.0 0.0']);
});

it('tells swipes from a tap, and from a scroll', async () => {
  const seen: string[] = [];
  const follow = (down: PointerEvent) =>
    followSwipes(down, { swipe: (way) => seen.push(way), tap: () => seen.push('tap') });
  const { find } = await bench(html`<p style="width: 100px; height: 100px" @pointerdown=${follow}></p>`);
  const strokes = [
    [
      ['pointermove', 0.7, 0.5],
      ['pointermove', 0.9, 0.5],
      ['pointermove', 0.9, 0.2],
      ['pointerup', 0, 0],
    ],
    [
      ['pointermove', 0.55, 0.5],
      ['pointerup', 0, 0],
    ],
    [['pointercancel', 0, 0]],
  ] as const;
  for (const stroke of strokes) {
    point(find('p'), 'pointerdown', 0.5, 0.5);
    for (const [type, x, y] of stroke) point(find('p'), type, x, y);
  }
  expect(seen).toEqual(['right', 'up', 'tap']);
});

describe('the dialog', () => {
  const question: Question = {
    title: '<b>Name</b>',
    field: { label: 'Name', value: 'Old' },
    actions: [{ id: 'save', label: 'Save', primary: true }],
  };

  it('keeps what was typed when a check refuses it, and answers on Enter', async () => {
    const { element, find } = await bench();
    const answer = element.dialog.ask({
      ...question,
      check: ({ value }) => (value.length < 3 ? 'Too short' : undefined),
    });
    await element.updateComplete;
    expect(find('h2').textContent).toBe('<b>Name</b>');
    await userEvent.keyboard('Ne{Enter}');
    await expect.poll(() => find('[role=alert]').textContent).toBe('Too short');
    await userEvent.keyboard('w{Enter}');
    expect(await answer).toEqual({ action: 'save', value: 'New' });
  });

  it.each(['Escape', 'removal'])('answers nothing on %s', async (cause) => {
    const { element } = await bench();
    const answer = element.dialog.ask(question);
    await element.updateComplete;
    if (cause === 'Escape') await userEvent.keyboard('{Escape}');
    else element.remove();
    expect(await answer).toBeUndefined();
  });
});

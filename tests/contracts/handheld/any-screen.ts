import { expect, it, onTestFinished, vi } from 'vitest';
import { commands, page } from 'vitest/browser';
import { Surface } from '../../../originals/shared/screen/surface.ts';
import { Drawing } from '../../../originals/shared/screen/vectors/drawing.ts';
import { firstPaintBox } from '../../../scripts/package/first-paint.ts';
import {
  browserSettles,
  finish,
  frames,
  inside,
  snapshot,
  tapKey,
  type AnyGame,
} from '../../support/games.ts';
import { pointIn } from '../../support/workbench.ts';
import type { Subject } from './subject.ts';

const phones = [
  [360, 640, 'upright'],
  [640, 360, 'wide'],
  [844, 390, 'wide'],
] as const;

async function settle() {
  await browserSettles();
  frames.run(0.1);
  await browserSettles();
}

async function touch(element: Element) {
  await commands.touch('touchStart', [pointIn(element)]);
  await commands.touch('touchEnd', []);
}

const layoutOf = (game: AnyGame) => inside(game, '.case').dataset.layout;
const boxOf = (element: Element) => element.getBoundingClientRect();
const shown = (game: AnyGame, selector: string) =>
  [...game.element.shadowRoot!.querySelectorAll<HTMLElement>(selector)].filter((each) =>
    each.checkVisibility(),
  );
const nameOf = (element: HTMLElement) => element.dataset.control ?? element.localName;

function isWithin(inner: DOMRect, outer: DOMRect) {
  const slack = 1;
  return (
    inner.left > outer.left - slack &&
    inner.right < outer.right + slack &&
    inner.top > outer.top - slack &&
    inner.bottom < outer.bottom + slack
  );
}

function overlaps(one: DOMRect, other: DOMRect) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
}

export function anyScreenContract({ open, stage, definition }: Subject): void {
  /** Gives the game a whole phone. */
  function usePhone() {
    const { innerWidth, innerHeight } = window;
    const { margin } = document.body.style;
    onTestFinished(() => ((document.body.style.margin = margin), page.viewport(innerWidth, innerHeight)));
    document.body.style.margin = '0';
    stage.style.width = 'auto';
  }

  it.each(phones)('fits a phone of %i by %i, laid out %s, with 44 px keys', async (width, height, layout) => {
    usePhone();
    await page.viewport(width, height);
    const game = open();
    for (const act of [() => {}, game.hooks.start]) {
      act();
      await settle();
      const body = boxOf(inside(game, '.case'));
      expect([layoutOf(game), isWithin(body, new DOMRect(0, 0, width, height))]).toEqual([layout, true]);
      const padKeys = shown(game, 'dt-dpad').flatMap((pad) => [
        ...pad.shadowRoot!.querySelectorAll<HTMLElement>('[part~=key]'),
      ]);
      const keys = [...shown(game, 'dt-key, dt-rim-spinner, dt-pad, dt-switch'), ...padKeys];
      const solids = [...keys, ...shown(game, 'dt-lcd')];
      expect(keys.length).toBeGreaterThan(3);
      // A D-pad's target is a third of its well, less the rim, and its caps are drawn a little smaller.
      for (const pad of shown(game, 'dt-dpad'))
        expect(boxOf(pad).width).toBeGreaterThanOrEqual(3 * 44 + 17.9);
      for (const key of keys.filter((each) => !padKeys.includes(each)))
        expect(Math.min(boxOf(key).width, boxOf(key).height), nameOf(key)).toBeGreaterThanOrEqual(43.9);
      for (const solid of solids) {
        expect(isWithin(boxOf(solid), body), nameOf(solid)).toBe(true);
        const under = solids.filter((other) => other !== solid && overlaps(boxOf(solid), boxOf(other)));
        expect(under.map(nameOf), `what ${nameOf(solid)} lies on`).toEqual([]);
      }
      if (layout === 'wide')
        expect(boxOf(inside(game, '.picture')).height).toBeGreaterThanOrEqual(0.6 * height);
    }
  });

  it.for(phones.slice(0, 2))(
    'writes words at least 9 px high on a phone of %i by %i',
    async ([width, height], { skip }) => {
      usePhone();
      await page.viewport(width, height);
      const game = open();
      await settle();
      const [pixels, vectors] = [vi.spyOn(Surface.prototype, 'text'), vi.spyOn(Drawing.prototype, 'text')];
      const heights = new Map<string, number>();
      for (const act of [
        () => game.update({ label: 'Again' }),
        game.hooks.start,
        game.hooks.pause,
        () => (game.hooks.resume(), finish(game, 120)),
      ]) {
        act();
        await settle();
        frames.run(1, 5);
        const picture = boxOf(inside(game, '.picture')).height;
        pixels.mock.calls.forEach(([text, , , { font = 'regular', scale = 1 } = {}], call) => {
          const rows = { small: 5, regular: 7, bold: 7, tall: 9 }[font] * scale;
          heights.set(text, (rows * picture) / (pixels.mock.contexts[call] as Surface).height);
        });
        for (const [text, lettering] of vectors.mock.calls)
          heights.set(text, (lettering.height * picture) / 2);
        for (const spy of [pixels, vectors]) spy.mockClear();
      }
      skip(heights.size === 0, 'Its screen has no words');
      expect([...heights].filter(([text, tall]) => /[a-z]{2}/i.test(text) && tall < 9)).toEqual([]);
    },
  );

  it('keeps its run when the phone is turned', async () => {
    usePhone();
    await page.viewport(360, 640);
    const game = open();
    game.hooks.start();
    await settle();
    const before = snapshot(game);
    await page.viewport(640, 360);
    await browserSettles();
    await browserSettles();
    expect([layoutOf(game), game.hooks.status, snapshot(game)]).toEqual(['wide', 'playing', before]);
  });

  it('takes the layout that it is told to, and under auto the one that suits its container', async () => {
    stage.style.cssText = 'width: 400px; height: 700px';
    const game = open({ layout: 'wide' });
    const layouts = [];
    for (const act of [
      () => {},
      () => game.update({ layout: 'auto' }),
      () => (stage.style.height = '200px'),
      () => game.update({ layout: 'upright' }),
    ]) {
      act();
      await settle();
      const { width, height } = boxOf(inside(game, '.case'));
      layouts.push(`${layoutOf(game)} ${width > height}`);
    }
    expect(layouts).toEqual(['wide true', 'upright false', 'wide true', 'upright false']);
  });

  it('has the box that the stylesheet kept for it', async () => {
    usePhone();
    stage.appendChild(document.createElement('style')).textContent = firstPaintBox(
      'not-yet',
      definition.size!,
    );
    const rooms = ['', 200, 330, 500, 623.75, 624, 700, 900].flatMap((width) =>
      ['block', 'flex'].map((display) => `display: ${display}; max-width: ${width ? `${width}px` : 'none'}`),
    );
    for (const [width, height] of [...phones, [1200, 800], [1200, 500], [1200, 300]]) {
      await page.viewport(width, height);
      for (const layout of ['auto', 'upright', 'wide']) {
        const [kept, taken] = ['not-yet', definition.tag].map((tag) => {
          const room = stage.appendChild(document.createElement('div'));
          room.innerHTML = `<${tag} layout="${layout}"></${tag}>`;
          const boxes = rooms.map((style) => {
            room.style.cssText = style;
            dispatchEvent(new Event('resize'));
            return boxOf(room.firstElementChild!);
          });
          room.remove();
          return boxes;
        }) as [DOMRect[], DOMRect[]];
        const jumps = rooms.filter(
          (_, at) =>
            Math.hypot(kept[at]!.width - taken[at]!.width, kept[at]!.height - taken[at]!.height) > 0.1,
        );
        expect(jumps, `${layout} in ${width} by ${height}`).toEqual([]);
      }
    }
  });

  it('keeps long words on their keys, and its keys in their places', async () => {
    const places = (game: AnyGame) => shown(game, 'dt-key').map((key) => JSON.stringify(boxOf(key)));
    const game = open();
    game.hooks.hold();
    await settle();
    const before = places(game);
    const names = [...Object.keys(definition.messages), 'start', 'sound', 'score', 'best', 'pressStart'];
    game.update({ messages: Object.fromEntries(names.map((name) => [name, 'Spiel fortsetzen'])) });
    await settle();
    expect(places(game)).toEqual(before);
    const legends = shown(game, '.legend');
    expect(legends).not.toEqual([]);
    for (const legend of legends) {
      expect(Number.parseFloat(getComputedStyle(legend).fontSize)).toBeGreaterThanOrEqual(10);
      const key = legend.closest<HTMLElement>('dt-key, dt-switch')!;
      expect(
        [isWithin(boxOf(legend), boxOf(key)), legend.scrollHeight - legend.clientHeight < 3],
        nameOf(key),
      ).toEqual([true, true]);
    }
  });

  it('fills the window from its Full screen key where the browser has no full screen, as on an iPhone', async () => {
    vi.spyOn(document, 'fullscreenEnabled', 'get').mockReturnValue(false);
    stage.style.cssText = 'width: 250px; overflow: hidden; transform: translate(20px)';
    const game = open();
    await settle();
    const [host, small] = [boxOf(game.element), boxOf(inside(game, '.case')).width];
    const key = inside(game, '[data-control=fullscreen]');
    expect(key.getAttribute('label')).toBe('Full screen');
    await touch(key);
    await settle();
    const { width, height } = boxOf(inside(game, '.case'));
    expect(Math.max(width / innerWidth, height / innerHeight)).toBeCloseTo(1, 2);
    expect(boxOf(game.element).width).toBe(host.width);
    tapKey('Escape');
    await settle();
    expect(boxOf(inside(game, '.case')).width).toBeCloseTo(small, 0);
  });

  it('keeps its look and its run in a frame, and back again', async () => {
    const game = open();
    game.hooks.start();
    await settle();
    const looks = () => shown(game, 'dt-key, .picture > *').map((part) => Math.round(boxOf(part).width));
    const before = looks();
    const frame = stage.appendChild(document.createElement('iframe'));
    frame.style.cssText = 'position: fixed; inset: 0; width: 320px; height: 100vh; border: 0';
    const view = frame.contentWindow!;
    Object.assign(view, { requestAnimationFrame, cancelAnimationFrame });
    view.document.body.style.margin = '0';
    for (const home of [view.document.body, stage]) {
      home.append(game.element);
      await settle();
      expect([looks(), game.hooks.status]).toEqual([before, 'paused']);
      const paused = snapshot(game);
      inside(game, '.case').dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter', key: 'Enter' }));
      frames.run(0.3);
      expect(snapshot(game)).not.toEqual(paused);
    }
  });
}

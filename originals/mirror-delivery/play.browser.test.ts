import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { browserSettles, frames, inside, tapKey, useStage } from '../../tests/support/games.ts';
import { pointIn } from '../../tests/support/workbench.ts';
import { formatLevel, levelOrder, levels } from './engine/index.ts';
import { mount } from './index.ts';

const stage = useStage();
beforeEach(() => void (stage.style.width = '100%'));

async function started(options = {}) {
  const game = mount(stage, { seed: 1, level: 1, ...options });
  game.element.focus();
  tapKey('Enter');
  frames.run(0.1);
  await browserSettles();
  return game;
}

const spot = (game, selector, across, down) => pointIn(inside(game, selector), across, down);
const onScreen = (game, x, y) => spot(game, 'dt-pixel-panel', x / 640, y / 400);
const savedWins = () => JSON.parse(localStorage.getItem('detent:mirror-delivery:wins'));

describe('two players', () => {
  it('use the keyboard and the mouse at once', async () => {
    const game = await started();
    const { luke, crow } = game.hooks.state;
    for (let peck = 0; peck < 2; peck++) {
      const position = {
        x: (296 / 640) * inside(game, 'dt-pixel-panel').getBoundingClientRect().width,
        y: 0,
      };
      position.y = (position.x * 88) / 296;
      await userEvent.click(inside(game, 'dt-pixel-panel'), { button: 'right', position });
      frames.run(0.1);
    }
    expect(crow.shots).toBe(2);

    await userEvent.keyboard('{ArrowRight>}');
    await commands.mouse(onScreen(game, 420, 60));
    frames.run(0.5);
    await commands.mouse('down', 'up');
    frames.run(0.1);
    await userEvent.keyboard('{/ArrowRight}');
    expect(luke.vx).toBe(4);
    expect([Math.round(crow.x / 10), Math.round(crow.y / 10), crow.shots]).toEqual([42, 6, 1]);
  });

  it('touch at once on a phone held sideways, where every key is 44 px, and the mouse still works', async () => {
    await page.viewport(640, 360);
    onTestFinished(() => page.viewport(1000, 900));
    const game = await started();
    const { luke, crow } = game.hooks.state;
    for (const key of game.element.shadowRoot.querySelectorAll('dt-key')) {
      const { width, height } = key.getBoundingClientRect();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    // The browser may report a touch as sent before the page has heard it.
    let fingersDown = 0;
    game.element.addEventListener('pointerdown', () => fingersDown++, true);
    game.element.addEventListener('pointerup', () => fingersDown--, true);
    await commands.touch('touchStart', [spot(game, 'dt-dpad', 0.8), spot(game, 'dt-pad', 0.9)]);
    await expect.poll(() => fingersDown).toBe(2);
    frames.run(0.5);
    await commands.touch('touchEnd', []);
    await expect.poll(() => fingersDown).toBe(0);
    expect([luke.vx, crow.x - crow.from.x]).toEqual([4, expect.closeTo(9, 0)]);
    frames.run(0.3);
    expect([luke.vx, crow.x - crow.from.x]).toEqual([0, 0]);

    await commands.mouse(onScreen(game, 200, 40));
    frames.run(1);
    expect(Math.round(crow.x / 10)).toBe(20);
  });

  it('share a gamepad', async () => {
    const pad = { index: 0, mapping: 'standard', connected: true, axes: [0, 0, 0, 0], buttons: [] };
    vi.spyOn(navigator, 'getGamepads').mockReturnValue([pad]);
    const { hooks } = await started();
    pad.buttons = Array.from({ length: 16 }, (_, button) => ({ pressed: button === 4 }));
    frames.run(0.1);
    pad.axes = [1, 0, -1, 0];
    frames.run(0.5);
    const { luke, crow } = hooks.state;
    expect([luke.vx, crow.x - crow.from.x, crow.shots]).toEqual([4, expect.closeTo(-9), 1]);
  });
});

describe('the computer', () => {
  it.each([
    ['both', false, false],
    ['luke', false, true],
    ['crow', true, false],
    ['none', true, true],
  ])('takes the sides that players="%s" leaves', async (players, playsLuke, playsCrow) => {
    const { hooks } = await started({ players });
    hooks.step(180);
    const { luke, crow, map } = hooks.state;
    expect([luke.x !== map.luke.x, crow.shots > 0]).toEqual([playsLuke, playsCrow]);
  });

  it('is chosen in the list too', async () => {
    const game = mount(stage, { seed: 1 });
    game.element.focus();
    for (const code of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter']) tapKey(code);
    game.hooks.step(180);
    expect(game.hooks.state.level).toBe(2);
    expect(game.hooks.state.luke.x).not.toBe(levels[2].luke.x);
  });
});

describe('a level', () => {
  it('pauses on Escape, and is quit only from the pause', async () => {
    const { hooks } = await started();
    const statuses = ['Escape', 'Enter', 'KeyL', 'KeyL'].map((code) => (tapKey(code), hooks.status));
    expect(statuses).toEqual(['paused', 'playing', 'paused', 'waiting']);
  });

  it('can be given as JSON in the attribute', () => {
    stage.innerHTML = '<dt-mirror-delivery></dt-mirror-delivery>';
    const element = stage.firstElementChild;
    element.setAttribute('level', formatLevel({ ...levels[3], name: 'Guest' }));
    element.hooks.start();
    expect(element.hooks.state).toMatchObject({ level: null, map: { name: 'Guest' } });
  });

  it('adds to the tally when people played it, and not otherwise', async () => {
    localStorage.setItem('detent:mirror-delivery:wins', '{"version":1,"data":{"luke":4,"crow":2}}');
    const game = await started({ level: { ...levels[1], seconds: 1 } });
    frames.run(1.1);
    expect(savedWins()).toEqual({ version: 1, data: { luke: 4, crow: 3 } });
    expect(inside(game, '.wins').textContent).toBe('Luke 4 · Crow 3');

    game.hooks.start();
    game.hooks.step(60);
    game.update({ players: 'none' });
    game.hooks.start();
    frames.run(1.2);
    expect([game.hooks.status, savedWins().data.crow]).toEqual(['over', 3]);
  });
});

describe('alone', () => {
  const key = 'detent:mirror-delivery:records';
  const records = () => JSON.parse(localStorage.getItem(key));
  const said = (game) => inside(game, '.announcer').textContent.trim();

  /** The run ends by the rules, `seconds` into the level. */
  async function end(game, seconds, mishaps) {
    const { state } = game.hooks;
    Object.assign(state, { stepsLeft: (state.map.seconds - seconds) * 60 + 1, ...mishaps });
    game.hooks.press('down');
    game.hooks.press('shoot');
    frames.run(1.2);
    await browserSettles();
  }

  it('Luke keeps his best time for a level and a skill, and Start goes on to the next', async () => {
    const game = await started({ players: 'luke', skill: 'hard' });
    await end(game, 31, { stuns: 10 });
    expect(records()).toEqual({ version: 1, data: { 'luke hard 1': 31 } });
    expect(said(game)).toBe('Luke wins. The Crow has had enough. Time 0:31. New best.');
    game.hooks.start();
    await end(game, 40, { stuns: 10 });
    expect([records().data, said(game)]).toEqual([
      { 'luke hard 1': 31 },
      expect.stringContaining('Best time 0:31'),
    ]);
    tapKey('Enter');
    expect([game.hooks.status, game.hooks.state.level]).toEqual(['playing', levelOrder.luke[2]]);
  });

  it('a loss sets no record, and Start tries the same level again', async () => {
    const game = await started({ players: 'luke' });
    await end(game, 31, { breaks: 10 });
    expect([records(), inside(game, 'dt-lamp').color]).toEqual([null, 'red']);
    tapKey('Enter');
    expect(game.hooks.state.level).toBe(1);
  });

  it('the Crow keeps its most breaks, apart for a slowed game', async () => {
    const game = await started({ players: 'crow', pace: 0.5 });
    await end(game, 80, { breaks: 4 });
    expect([records().data, inside(game, 'dt-lamp').color]).toEqual([{ 'crow normal 1 at 0.5': 4 }, 'green']);
  });

  it('the list opens on the first level not yet won, at the skill chosen on the case', async () => {
    localStorage.setItem(
      key,
      '{"version":1,"data":{"crow normal 0":3,"crow normal 3":1,"crow normal 2":"bad"}}',
    );
    const game = mount(stage, { players: 'crow' });
    game.element.focus();
    for (const code of ['KeyK', 'Enter']) tapKey(code);
    await end(game, 70, { breaks: 2 });
    expect(records().data).toMatchObject({ 'crow hard 2': 2, 'crow normal 2': 'bad' });
  });

  it('says so when storage has no room for a result', async () => {
    const game = await started({ players: 'luke' });
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await end(game, 31, { stuns: 10 });
    expect([said(game), inside(game, '.status').firstElementChild.outerHTML]).toEqual([
      expect.stringContaining('Not saved'),
      expect.stringContaining('Not saved'),
    ]);
  });
});

describe('on a phone', () => {
  const shown = (game) =>
    [...game.element.shadowRoot.querySelectorAll('[data-area=right] [data-control]')].map(
      (key) => key.dataset.control,
    );

  async function phone(width, height, options) {
    await page.viewport(width, height);
    onTestFinished(() => page.viewport(1000, 900));
    stage.style.width = `${width - 16}px`;
    const game = mount(stage, { seed: 1, level: 1, motion: 'reduce', ...options });
    game.element.style.height = `${height - 16}px`;
    await browserSettles();
    return game;
  }

  async function press(game, control) {
    game.hooks.press(control);
    game.hooks.release(control);
    frames.run(0.05);
    await browserSettles();
  }

  it.each([
    [360, 640, 'luke'],
    [360, 640, 'both'],
    [640, 360, 'luke'],
    [640, 360, 'both'],
  ])(
    '%i by %i has words of 9 px and keys that fit their wells, with players %s',
    async (width, height, players) => {
      const game = await phone(width, height, { players });
      for (const control of ['build', 'edit', 'start']) {
        await press(game, control);
        const panel = inside(game, 'dt-pixel-panel');
        const rows = panel.columns === 640 ? 18 : 9;
        expect((rows * panel.getBoundingClientRect().width) / panel.columns).toBeGreaterThanOrEqual(9);
        const boxes = [
          ...game.element.shadowRoot.querySelectorAll(
            '[data-area=screen], [data-area=readouts], [part=controls] > *',
          ),
        ].map((each) => each.getBoundingClientRect());
        const collide = (one, other) =>
          one !== other &&
          one.left < other.right - 0.5 &&
          other.left < one.right - 0.5 &&
          one.top < other.bottom - 0.5 &&
          other.top < one.bottom - 0.5;
        expect(
          boxes.filter((one) => boxes.some((other) => collide(one, other))),
          control,
        ).toEqual([]);
      }
    },
  );

  it('opens no dialog with the tap that opens the editor, and one with a focused field on Time', async () => {
    const game = await phone(360, 640);
    const clicks = [];
    game.element.addEventListener('click', (event) => clicks.push(event), true);
    const tap = async (control) => {
      const count = clicks.length;
      await commands.touch('touchStart', [spot(game, `[data-control=${control}]`)]);
      await commands.touch('touchEnd', []);
      await expect.poll(() => clicks.length).toBeGreaterThan(count);
      await browserSettles();
    };
    await press(game, 'build');
    await press(game, 'edit');
    // As the browser does when Crates has come up under the finger that pressed Edit.
    inside(game, '[data-control=crates]').dispatchEvent(new MouseEvent('click', { detail: 1 }));
    await browserSettles();
    expect(game.element.shadowRoot.querySelector('dialog')).toBeNull();
    await tap('time');
    await expect.poll(() => game.element.shadowRoot.activeElement?.value).toBe('1:20');
  });

  it('upright, shows a lone player half of the street and only their own keys', async () => {
    const game = await phone(360, 640, { players: 'crow' });
    expect(shown(game)).toEqual(['players', 'skill']);
    await press(game, 'start');
    expect([shown(game), inside(game, 'dt-pixel-panel').columns]).toEqual([['peck', 'shoot'], 320]);
  });
});

it('refuses a share address that is not a page', () => {
  expect(() => mount(stage, { shareUrl: 'javascript:void 0' })).toThrow('options.shareUrl');
});

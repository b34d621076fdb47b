import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect, waitFor } from 'storybook/test';
import { caseSize } from '../../originals/zap/case-size.ts';
import { definition } from '../../originals/zap/definition.ts';
import { createPilot, createZap, type ZapConfig, type ZapState } from '../../originals/zap/engine/index.ts';
import { mount, type ZapHandle, type ZapOptions } from '../../originals/zap/index.ts';
import { looks } from '../../originals/zap/screen/looks.ts';
import { paintSpriteSheet, spriteSheetSize } from '../../originals/zap/screen/sprite-sheet.ts';
import { halfSheets } from '../stage/half-sheets.ts';
import { gameStories } from './shared/game-stories.ts';
import { playedUntil, stepUntil } from './shared/moments.ts';
import { spritesStory } from './shared/sprites-story.ts';
import { description } from './zap.description.ts';

type Hooks = ZapHandle['hooks'];

function loading(config: ZapConfig, reached: (state: ZapState) => boolean): (hooks: Hooks) => void {
  const state = playedUntil(() => createZap(config), createPilot, reached);
  return (hooks) => hooks.load(state());
}

function inMidAir(capsules: number, row: number): (state: ZapState) => boolean {
  return (state) => state.capsules === capsules && state.capsule?.y === row;
}

function screenSays(element: Element): string {
  return element.shadowRoot?.querySelector('[part=screen]')?.getAttribute('aria-label') ?? '';
}

const sharedCode = 'Z1-N-H-1-9PYQR';
const midRun = loading({ level: 10 }, inMidAir(14, 3));
const calmRun = loading({ level: 5, speed: 'calm' }, inMidAir(4, 0));
const lastPop = loading({ level: 2 }, ({ germsLeft }) => germsLeft === 0);

const lastDailyPop = loading({ daily: '2026-12-25' }, ({ germsLeft }) => germsLeft === 0);

function finish(hooks: Hooks): void {
  stepUntil(hooks, ({ phase }) => phase === 'over');
  hooks.step(66);
}

function fillJar(hooks: Hooks): void {
  hooks.start();
  hooks.press('down');
  finish(hooks);
  hooks.release('down');
}

/** In the manual, Share gives a link to the app that is served beside it. */
function mountBesideApp(container: Element, options: ZapOptions): ZapHandle {
  return mount(container, { shareUrl: './zap/', ...options });
}

const showcase = { arrange: midRun };
const zap = gameStories(description, { mount: mountBesideApp, definition, caseSize, showcase });

export default { ...zap.meta, title: 'Originals/Zap' } satisfies Meta;

export const Play = zap.play;

export const Waiting = zap.state('Waiting', {
  options: { level: 4 },
  async check({ hooks, lcd }) {
    await expect([hooks.status, hooks.state.germsLeft]).toEqual(['waiting', 16]);
    await expect(lcd).toContain('Press start');
  },
});

export const Playing = zap.state('Playing', {
  ...showcase,
  async check({ hooks }) {
    await expect([hooks.status, hooks.state.phase]).toEqual(['playing', 'falling']);
  },
});

export const Calm = zap.state('Calm', {
  options: { speed: 'calm', look: 'ocean' },
  arrange(hooks) {
    calmRun(hooks);
    hooks.press('hint');
    hooks.release('hint');
    hooks.step(600);
  },
  async check({ hooks, lcd }) {
    await expect(hooks.state.capsule?.y).toBe(0);
    await expect(hooks.state.hint).not.toBeNull();
    await expect(lcd).toContain('Calm');
  },
});

export const Steady = zap.state('Steady', {
  options: { level: 19, speed: 'steady' },
  arrange(hooks) {
    hooks.start();
    hooks.step(50);
  },
  async check({ hooks, lcd }) {
    await expect(hooks.state.capsule?.y).toBe(2);
    await expect(lcd).toContain('Steady');
  },
});

export const Rinsed = zap.state('Rinsed', {
  options: { level: 19, speed: 'steady', look: 'ocean' },
  arrange(hooks) {
    hooks.start();
    while (!hooks.state.rinses) hooks.step();
  },
  async check({ hooks }) {
    await expect(hooks.state).toMatchObject({ phase: 'popping', rinses: 1, result: null });
  },
});

export const Cascade = zap.state('Cascade', {
  options: { look: 'garden' },
  arrange: loading({ level: 10 }, ({ chain, phase }) => chain === 2 && phase === 'popping'),
  async check({ hooks }) {
    await expect(hooks.state).toMatchObject({ phase: 'popping', chain: 2 });
  },
});

export const Daily = zap.state('Daily', {
  options: { daily: '2026-12-25', look: 'space' },
  async check({ hooks, lcd }) {
    await expect(hooks.state).toMatchObject({ daily: '2026-12-25', germsLeft: 32 });
    await expect(lcd).toContain('Daily');
  },
});

export const SharedBoard = zap.state('Shared board', {
  options: { board: sharedCode },
  async check({ hooks, element }) {
    await expect([hooks.state.board, element.shareUrl]).toEqual([sharedCode, './zap/']);
    await waitFor(() => expect(screenSays(element)).toContain('Shared jar'));
  },
});

export const DamagedLink = zap.state('Damaged link', {
  options: { board: sharedCode.slice(0, -2) },
  async check({ hooks, element }) {
    await expect(hooks.state.level).toBe(1);
    await expect(screenSays(element)).toContain('Ask for it again');
  },
});

export const Cleared = zap.state('Cleared', {
  options: { look: 'kawaii' },
  arrange(hooks) {
    lastPop(hooks);
    finish(hooks);
  },
  async check({ hooks, element }) {
    await expect([hooks.status, hooks.state.result]).toEqual(['over', 'cleared']);
    await expect(screenSays(element)).toContain('for level 3');
  },
});

export const DailyCleared = zap.state('Daily cleared', {
  options: { look: 'ocean' },
  arrange(hooks) {
    lastDailyPop(hooks);
    finish(hooks);
  },
  async check({ element }) {
    await expect(screenSays(element)).toContain('Days in a row: 1');
  },
});

export const JarFull = zap.state('Jar full', {
  options: { level: 3 },
  arrange: fillJar,
  async check({ hooks }) {
    await expect([hooks.status, hooks.state.result]).toEqual(['over', 'full']);
  },
});

export const SlowerOffer = zap.state('Slower offer', {
  options: { level: 16, speed: 'medium', look: 'garden' },
  arrange(hooks) {
    fillJar(hooks);
    fillJar(hooks);
  },
  async check({ element }) {
    await expect(screenSays(element)).toMatch(/Too fast\?.*Slow/s);
  },
});

export const Paused = zap.state('Paused', {
  arrange(hooks) {
    midRun(hooks);
    hooks.pause();
  },
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('paused');
    await expect(lcd).toContain('Paused');
  },
});

export const BiggestJar = zap.state('Biggest jar', {
  options: { look: 'kawaii' },
  arrange: loading({ level: 30 }, inMidAir(3, 1)),
  async check({ hooks }) {
    await expect(hooks.state.jar).toMatchObject({ width: 10, height: 20 });
  },
});

export const FiveLooks: StoryObj = {
  args: { greyscale: false },
  parameters: halfSheets,
  render: ({ greyscale }: { greyscale?: boolean }) =>
    html`<div
      style="display: flex; flex-wrap: wrap; justify-content: center; gap: 24px; filter: ${greyscale ? 'grayscale(1)' : 'none'}"
    >
      ${looks.map((look) => zap.draw({ ...showcase, options: { look, label: `Zap, ${look}` } }))}
    </div>`,
  async play({ canvasElement }) {
    const picture = (game: Element): string | undefined =>
      game.shadowRoot?.querySelector('dt-pixel-panel')?.shadowRoot?.querySelector('canvas')?.toDataURL();
    const games = [...canvasElement.querySelectorAll('dt-zap')].slice(0, looks.length);
    await waitFor(() => expect(new Set(games.map(picture)).size).toBe(5));
  },
};

const sprites = spritesStory(
  'Every germ, mascot and capsule in Zap, in five looks',
  spriteSheetSize,
  paintSpriteSheet,
  2,
);

export const Sprites: StoryObj = { ...sprites, parameters: { ...sprites.parameters, ...halfSheets } };

export const Wide = zap.wide;
export const Options = zap.options;
export const Methods = zap.methods;
export const Sound = zap.sound;
export const ReducedMotion = zap.reducedMotion;
export const TwelveFinishes = { ...zap.twelveFinishes, tags: ['all-finishes'] };

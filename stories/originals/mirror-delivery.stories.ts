import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { caseSize } from '../../originals/mirror-delivery/case-size.ts';
import { definition } from '../../originals/mirror-delivery/definition.ts';
import { carriedCrate } from '../../originals/mirror-delivery/engine/crates.ts';
import { distance } from '../../originals/mirror-delivery/engine/geometry.ts';
import {
  mount as mountGame,
  type MirrorDeliveryHandle,
  type MirrorDeliveryOptions,
} from '../../originals/mirror-delivery/index.ts';
import { paintOthers, paintPlayers, sheetSize } from '../../originals/mirror-delivery/screen/sheet.ts';
import { halfSheets } from '../stage/half-sheets.ts';
import { description } from './mirror-delivery.description.ts';
import {
  allDelivered,
  candyLeap,
  catAtHisFeet,
  catLeaping,
  crowJustHit,
  heavyLoad,
  shotAboutToLand,
  sightClosing,
  timeUp,
} from './mirror-delivery.moments.ts';
import { gameStories } from './shared/game-stories.ts';
import { stepUntil } from './shared/moments.ts';
import { spritesStory } from './shared/sprites-story.ts';

type Hooks = MirrorDeliveryHandle['hooks'];

/** Links made in the manual go to the page beside it. That is no setting to copy, so it stays out of the snippets. */
function mount(container: Element, options: MirrorDeliveryOptions): MirrorDeliveryHandle {
  return mountGame(container, { shareUrl: 'mirror-delivery/', ...options });
}

function tap(hooks: Hooks, control: Parameters<Hooks['press']>[0]): void {
  hooks.press(control);
  hooks.release(control);
}

/** A visitor who plays on from a story is Luke, against the computer. */
function solo(level: number): MirrorDeliveryOptions {
  return { level, players: 'luke' };
}

const showcase = { options: { level: 4 }, arrange: (hooks: Hooks) => hooks.load(candyLeap()) };
const game = gameStories(description, { mount, definition, caseSize, showcase });

export default { ...game.meta, title: 'Originals/Mirror Delivery' } satisfies Meta;

export const Play = { ...game.play, args: { players: 'luke' } };

export const LevelSelect = game.state('Level Select', {
  options: solo(2),
  arrange: (hooks) => stepUntil(hooks, ({ luke }) => luke.x > 260 && luke.stance === 'air'),
  async check({ hooks, lcd }) {
    await expect([hooks.status, hooks.state.level]).toEqual(['waiting', 2]);
    await expect(lcd).toContain('Press start');
  },
});

export const Build = game.state('Build', {
  options: solo(4),
  arrange: (hooks) => tap(hooks, 'build'),
  async check({ element }) {
    for (const control of ['edit', 'delete', 'import', 'export'])
      await expect(element.shadowRoot?.querySelector(`[data-control=${control}]`)).toBeVisible();
  },
});

export const Opening = game.state('Opening', {
  options: solo(1),
  arrange: (hooks) => hooks.start(),
  check: ({ element }) =>
    expect(element.shadowRoot?.querySelector('[role=status]')).toHaveTextContent('The Crow wins when'),
});

export const Playing = game.state('Playing', {
  arrange(hooks) {
    hooks.start();
    hooks.press('right');
    hooks.step(14);
    hooks.release('right');
    hooks.step(60);
  },
  async check({ hooks }) {
    await expect([hooks.status, hooks.state.level]).toEqual(['playing', 0]);
  },
});

export const Carrying = game.state('Carrying', {
  options: solo(5),
  arrange: (hooks) => hooks.load(heavyLoad()),
  check: ({ hooks }) => expect(carriedCrate(hooks.state)?.weight).toBeGreaterThanOrEqual(3),
});

export const BrokenCrate = game.state('Broken Crate', {
  options: { level: 1 },
  arrange(hooks) {
    hooks.load(shotAboutToLand());
    hooks.step(12);
  },
  async check({ hooks, element }) {
    await expect(hooks.state.breaks).toBeGreaterThan(0);
    await expect(carriedCrate(hooks.state)).toBeUndefined();
    await expect(element.shadowRoot?.querySelector('dt-lamp')?.color).toBe('red');
  },
});

export const CandyBoost = game.state('Candy Boost', {
  ...showcase,
  options: solo(4),
  async check({ hooks }) {
    await expect(hooks.state.luke.boost).toBeGreaterThan(0);
    await expect(hooks.state.luke.vx).toBeGreaterThan(4);
  },
});

export const CrowStunned = game.state('Crow Stunned', {
  options: solo(1),
  arrange: (hooks) => hooks.load(crowJustHit()),
  check: ({ hooks }) => expect(hooks.state.crow).toMatchObject({ stun: 292, shots: 0 }),
});

export const GrannyAiming = game.state('Granny Aiming', {
  options: solo(2),
  arrange: (hooks) => hooks.load(sightClosing()),
  async check({ hooks: { state } }) {
    await expect(state.crow.hidden).toBe(false);
    await expect(distance(state.sight, state.crow)).toBeLessThan(40);
  },
});

export const BlackCat = game.state('Black Cat', {
  options: solo(3),
  arrange: (hooks) => hooks.load(catLeaping()),
  check: ({ hooks }) => expect(hooks.state.cat).toMatchObject({ rest: 0 }),
});

export const KnockedBack = game.state('Knocked Back', {
  options: solo(1),
  arrange(hooks) {
    hooks.load(catAtHisFeet());
    hooks.step(8);
  },
  check: ({ hooks }) => expect(hooks.state.luke).toMatchObject({ stance: 'air', vx: -3 }),
});

export const LukeWins = game.state('Luke Wins', {
  options: solo(1),
  arrange: (hooks) => hooks.load(allDelivered()),
  async check({ hooks, lcd }) {
    await expect([hooks.status, hooks.state.winner]).toEqual(['over', 'luke']);
    await expect(lcd).toContain('Luke wins');
  },
});

export const CrowWins = game.state('Crow Wins', {
  options: solo(6),
  arrange: (hooks) => hooks.load(timeUp()),
  async check({ hooks, lcd }) {
    await expect([hooks.status, hooks.state.winner]).toEqual(['over', 'crow']);
    await expect(lcd).toContain('Crow wins');
  },
});

export const Paused = game.state('Paused', {
  options: solo(5),
  arrange(hooks) {
    hooks.load(heavyLoad());
    hooks.pause();
  },
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('paused');
    await expect(lcd).toContain('Paused');
  },
});

export const Editor = game.state('Editor', {
  options: solo(5),
  arrange(hooks) {
    for (const control of ['edit', 'next-brush', 'up', 'up', 'check'] as const) tap(hooks, control);
  },
  async check({ element, lcd }) {
    await expect(lcd).toContain('Editor');
    await expect(element.shadowRoot?.querySelector('[role=status]')).toHaveTextContent('The pilot finishes');
  },
});

export const TouchControls = {
  ...game.state('Touch Controls', {
    options: { level: 4 },
    arrange(hooks) {
      hooks.load(candyLeap());
      for (const control of ['right', 'up', 'shoot'] as const) hooks.press(control);
    },
    async check({ element, hooks }) {
      const pad = element.shadowRoot
        ?.querySelector('dt-pad')
        ?.shadowRoot?.querySelector('[part=field]') as HTMLElement;
      const { left, top, width, height } = pad.getBoundingClientRect();
      const thumb = { clientX: left + 0.75 * width, clientY: top + 0.35 * height, pointerType: 'touch' };
      pad.dispatchEvent(new PointerEvent('pointerdown', thumb));
      // The touch sets the game going.
      hooks.hold();
      hooks.step(1);
      await expect(hooks.state.crow.x).toBeGreaterThan(hooks.state.crow.from.x);
      const held = [...(element.shadowRoot?.querySelectorAll<HTMLElement>('dt-key[held]') ?? [])];
      await expect(held.map((key) => key.dataset.control)).toEqual(['shoot']);
      await expect(element.shadowRoot?.querySelector('dt-dpad')?.held).toBe('up right');
    },
  }),
  globals: { viewport: { value: 'mobile2', isRotated: true } },
};

export const CloseUp = game.state('Close-up', {
  options: { ...solo(5), layout: 'upright' },
  arrange: (hooks) => hooks.load(heavyLoad()),
  async check({ element: { shadowRoot } }) {
    await expect(shadowRoot?.querySelector('dt-pixel-panel')?.columns).toBe(320);
    await expect(shadowRoot?.querySelector('[data-control=shoot]')).toBeNull();
  },
});

export const Sprites = spritesStory('Luke and the Crow, frame by frame', sheetSize, paintPlayers);
export const MoreSprites = spritesStory('Granny, the Black Cat and the props', sheetSize, paintOthers);

export const Options = game.options;
export const Methods = { ...game.methods, parameters: { ...game.methods.parameters, ...halfSheets } };
export const Sound = game.sound;
export const ReducedMotion = game.reducedMotion;
export const TwelveFinishes = { ...game.twelveFinishes, tags: ['all-finishes'] };

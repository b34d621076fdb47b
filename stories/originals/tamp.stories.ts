import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { caseSize } from '../../originals/tamp/case-size.ts';
import { definition } from '../../originals/tamp/definition.ts';
import { mount } from '../../originals/tamp/index.ts';
import { paintSheet, sheetSize } from '../../originals/tamp/screen/sheet.ts';
import { gameStories } from './shared/game-stories.ts';
import { stepUntil } from './shared/moments.ts';
import { spritesStory } from './shared/sprites-story.ts';
import { description } from './tamp.description.ts';
import {
  atTheSump,
  brazierLit,
  cartRolling,
  chain,
  gasBurning,
  reachDaylight,
  findUncovered,
  fuseBurning,
  hasUncoveredFind,
  hatchOpen,
  loseLife,
} from './tamp.moments.ts';

const showcase = { arrange: chain };
const tamp = gameStories(description, { mount, definition, caseSize, showcase });

export default { ...tamp.meta, title: 'Originals/Tamp' } satisfies Meta;

export const Play = tamp.play;

export const Waiting = tamp.state('Waiting', {
  arrange: (hooks) => stepUntil(hooks, ({ score, blasts }) => score > 30 && blasts[0]?.age === 10),
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('waiting');
    await expect(lcd).toContain('Press start');
  },
});

export const Playing = tamp.state('Playing', {
  arrange: (hooks) => hooks.load(fuseBurning()),
  async check({ hooks }) {
    await expect(hooks.status).toBe('playing');
    await expect(hooks.state.charges).not.toEqual([]);
  },
});

export const Chain = tamp.state('Chain', {
  ...showcase,
  async check({ hooks, lcd }) {
    const kills = hooks.state.awards.filter(({ source }) => source !== 'brick');
    await expect(kills.map(({ points }) => points)).toEqual([100, 400, 1600]);
    await expect(lcd).toContain('Chain');
  },
});

export const Find = tamp.state('Find', {
  arrange: (hooks) => hooks.load(findUncovered()),
  check: ({ hooks }) => expect(hasUncoveredFind(hooks.state)).toBe(true),
});

export const Hatch = tamp.state('Hatch', {
  arrange: (hooks) => hooks.load(hatchOpen()),
  async check({ hooks, lcd }) {
    await expect(hooks.state).toMatchObject({ wanderers: [], hatch: { open: true } });
    await expect(lcd).toContain('Hatch open');
  },
});

export const Haulage = tamp.state('Haulage', {
  arrange: (hooks) => hooks.load(cartRolling()),
  check: ({ hooks }) => expect(hooks.state.seam?.carts.filter((cart) => cart.chain !== null)).toHaveLength(1),
});

export const Sump = tamp.state('Sump', {
  arrange: (hooks) => hooks.load(atTheSump()),
  check: ({ hooks }) => expect(hooks.state.seam?.name).toBe('sump'),
});

export const Gas = tamp.state('Gas', {
  arrange: (hooks) => hooks.load(gasBurning()),
  check: ({ hooks }) => expect(hooks.state.seam?.pockets.some(({ refill }) => refill > 0)).toBe(true),
});

export const Deep = tamp.state('Deep', {
  arrange: (hooks) => hooks.load(brazierLit()),
  check: ({ hooks }) => expect(hooks.state.seam?.braziers.some(({ lit }) => lit)).toBe(true),
});

export const Ending = tamp.state('Ending', {
  arrange: reachDaylight,
  async check({ hooks, lcd }) {
    await expect(hooks.state).toMatchObject({ phase: 'ending', score: 94_650 });
    await expect(lcd).toContain('Daylight');
  },
});

export const Lost = tamp.state('Lost', {
  arrange(hooks) {
    loseLife(hooks);
    hooks.step(44);
  },
  async check({ hooks, element, lcd }) {
    await expect(hooks.state.lives).toBe(2);
    await expect(lcd).toContain('Time');
    await expect(element.shadowRoot?.querySelector('dt-lamp')?.color).toBe('red');
  },
});

export const Paused = tamp.state('Paused', {
  arrange(hooks) {
    hooks.load(fuseBurning());
    hooks.pause();
  },
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('paused');
    await expect(lcd).toContain('Paused');
  },
});

export const GameOver = tamp.state('Game over', {
  arrange(hooks) {
    hooks.load({ ...hatchOpen(), phase: 'over', score: 12_480 });
    hooks.load({ ...atTheSump(), score: 9870, lives: 1, clock: 1 });
    stepUntil(hooks, ({ phase }) => phase === 'over');
  },
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('over');
    await expect(lcd).toContain('Game over');
  },
});

export const Sprites = spritesStory('Every sprite in Tamp, frame by frame', sheetSize, paintSheet);

export const Wide = tamp.wide;
export const Options = tamp.options;
export const Methods = tamp.methods;
export const Sound = tamp.sound;
export const ReducedMotion = tamp.reducedMotion;
export const TwelveFinishes = { ...tamp.twelveFinishes, tags: ['all-finishes'] };

import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect } from 'storybook/test';
import { caseSize } from '../../originals/rim/case-size.ts';
import { definition } from '../../originals/rim/definition.ts';
import { tempest2000Preset, tempestPreset } from '../../originals/rim/engine/index.ts';
import { mount } from '../../originals/rim/index.ts';
import { description } from './rim.description.ts';
import { loadClassicClimb } from './rim/classic-climb.behaviour.ts';
import { behaviourExhibits, webExhibits } from './rim/exhibits.ts';
import type { Exhibit } from './rim/gallery.ts';
import './rim/gallery.ts';
import * as moments from './rim/moments.ts';
import { webPlayground } from './rim/playground.ts';
import { recipeStory } from './rim/recipe-story.ts';
import { loadStar } from './rim/star.behaviour.ts';
import { loadZigzag } from './rim/zigzag.behaviour.ts';
import { gameStories } from './shared/game-stories.ts';

const rim = gameStories(description, { mount, definition, caseSize, showcase: moments.showcase });

function galleryStory(exhibits: () => Exhibit[], size: number, count: number): StoryObj {
  return {
    args: { look: 'vector' },
    argTypes: { look: { control: 'inline-radio', options: ['vector', 'neon'] } },
    render: ({ look }) =>
      html`<manual-rim-gallery .exhibits=${exhibits()} look=${look} size=${size}></manual-rim-gallery>`,
    async play({ canvasElement }) {
      const gallery = canvasElement.querySelector('manual-rim-gallery')!;
      await gallery.updateComplete;
      const names = [...gallery.querySelectorAll('dt-vector-screen')].map(({ ariaLabel }) => ariaLabel);
      await expect(new Set(names).size).toBe(count);
    },
  };
}

function sceneOf(element: Element): string | undefined {
  return element.shadowRoot?.querySelector<HTMLElement>('[part=case]')?.dataset.scene;
}

export default { ...rim.meta, title: 'Originals/Rim' } satisfies Meta;

export const Play = rim.play;

export const Waiting = rim.state('Waiting', {
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('waiting');
    await expect(lcd).toContain('Press start');
  },
});

export const Playing = rim.state('Playing', {
  ...moments.playing,
  async check({ hooks }) {
    await expect([hooks.status, hooks.state.phase]).toEqual(['playing', 'playing']);
    await expect(hooks.state.shots.length).toBeGreaterThan(0);
  },
});

export const Tour = rim.state('Tour', {
  ...moments.tour,
  async check({ hooks }) {
    await expect(hooks.state).toMatchObject({ level: 7, phase: 'playing' });
  },
});

export const Superzapper = rim.state('Superzapper', {
  ...moments.superzapper,
  async check({ hooks }) {
    await expect(hooks.state.zapSeconds).toBeGreaterThan(0);
    await expect(hooks.state.zaps).toBe(1);
  },
});

export const PowerUp = rim.state('Power up', {
  ...moments.powerUp,
  async check({ hooks }) {
    await expect(hooks.state).toMatchObject({ laser: true, message: { key: 'droid' } });
  },
});

export const FlyDown = rim.state('Fly down', {
  ...moments.flyDown,
  async check({ hooks }) {
    await expect(hooks.state.phase).toBe('flydown');
    await expect(hooks.state.claw.depth).toBeGreaterThan(0);
  },
});

export const BonusRound = rim.state('Bonus round', {
  ...moments.bonusRound,
  async check({ hooks }) {
    await expect(hooks.state).toMatchObject({ phase: 'bonus', bonus: { result: null } });
  },
});

export const Lost = rim.state('Lost', {
  ...moments.lost,
  async check({ hooks, element }) {
    await expect(hooks.state).toMatchObject({ phase: 'dying', lives: 2 });
    await expect(element.shadowRoot?.querySelector('dt-lamp')?.color).toBe('red');
  },
});

export const Paused = rim.state('Paused', {
  ...moments.paused,
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('paused');
    await expect(lcd).toContain('Paused');
  },
});

export const TwoPlayers = rim.state('Two players', {
  ...moments.twoPlayers,
  async check({ hooks, lcd }) {
    await expect([hooks.status, hooks.state.lives]).toEqual(['playing', 3]);
    await expect(lcd).toContain('Player 2');
  },
});

export const Initials = rim.state('Initials', {
  ...moments.initials,
  check: ({ element }) => expect(sceneOf(element)).toBe('initials'),
});

export const Scores = rim.state('Scores', {
  ...moments.scores,
  async check({ element }) {
    await expect(sceneOf(element)).toBe('scores');
    await expect(element.shadowRoot?.querySelector('[role=status]')).toHaveTextContent('3, RIM');
  },
});

export const GameOver = rim.state('Game over', {
  ...moments.gameOver,
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('over');
    await expect(lcd).toContain('Game over');
  },
});

// The galleries are split so that a sheet of one in all 24 looks stays under Chromatic's 25 million pixels.
export const Behaviours = galleryStory(behaviourExhibits('flipper', 'tanker', 'spiker', 'fuseball'), 240, 4);
export const MoreBehaviours = galleryStory(behaviourExhibits('pulsar', 'spark', 'mirror', 'ufo'), 240, 4);
export const Webs = galleryStory(webExhibits(tempestPreset, 1, 16), 150, 16);
export const NeonWebs1 = galleryStory(webExhibits(tempest2000Preset, 1, 13), 150, 13);
export const NeonWebs2 = galleryStory(webExhibits(tempest2000Preset, 14, 25), 150, 12);
export const NeonWebs3 = galleryStory(webExhibits(tempest2000Preset, 26, 37), 150, 12);
export const WebPlayground = webPlayground;

export const RecipeClassicClimb = recipeStory(
  { file: 'originals/rim/classic-climb.behaviour.ts', run: loadClassicClimb },
  async ({ web, config }) => {
    await expect([web.name, config.levels.length]).toEqual(['circle', 98]);
  },
);

export const RecipeZigzag = recipeStory(
  { file: 'originals/rim/zigzag.behaviour.ts', run: loadZigzag },
  async ({ state, web, config }) => {
    await expect([state.spikes.length, web.closed, state.lives, state.zaps]).toEqual([6, false, 2, 0]);
    await expect(Object.keys(config.kinds)).toEqual(['wasp', 'nest']);
    await expect(config.levels[0]?.release.mode).toBe('quota');
  },
);

export const RecipeStar = recipeStory(
  { file: 'originals/rim/star.behaviour.ts', run: loadStar },
  async ({ state, config }) => {
    await expect([state.spikes.length, config.webs.length, config.levels.length]).toEqual([24, 1, 98]);
  },
);

export const Wide = rim.wide;
export const Options = rim.options;
export const Methods = rim.methods;
export const Sound = rim.sound;
export const ReducedMotion = rim.reducedMotion;
export const TwelveFinishes = { ...rim.twelveFinishes, tags: ['all-finishes'] };

import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { caseSize } from '../../originals/snake/case-size.ts';
import { definition } from '../../originals/snake/definition.ts';
import { createPilot, createSnake } from '../../originals/snake/engine/index.ts';
import { mount, type SnakeHandle } from '../../originals/snake/index.ts';
import { gameStories } from './shared/game-stories.ts';
import { playedUntil, stepUntil } from './shared/moments.ts';
import { description } from './snake.description.ts';

type Hooks = SnakeHandle['hooks'];

const digesting = (score: number): (() => Hooks['state']) =>
  playedUntil(
    () => createSnake({ seed: 7 }),
    createPilot,
    (state) => state.score >= score && state.swallowed.includes(5),
  );
const midRun = digesting(14);
const longRun = digesting(27);

/** Nobody steers, so the snake crashes; a moment later its score is on the field. */
function crash(hooks: Hooks, from: () => Hooks['state']): void {
  hooks.load(from());
  stepUntil(hooks, ({ phase }) => phase === 'over');
  hooks.step(200);
}

const showcase = { arrange: (hooks: Hooks): void => hooks.load(midRun()) };
const snake = gameStories(description, { mount, definition, caseSize, showcase });

export default { ...snake.meta, title: 'Originals/Snake' } satisfies Meta;

export const Play = snake.play;

export const Idle = snake.state('Idle', {
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('waiting');
    await expect(lcd).toContain('Press start');
  },
});

export const Playing = snake.state('Playing', {
  ...showcase,
  async check({ hooks }) {
    await expect(hooks.status).toBe('playing');
    await expect(hooks.state.swallowed).toContain(5);
  },
});

export const Paused = snake.state('Paused', {
  arrange(hooks) {
    hooks.load(midRun());
    hooks.pause();
  },
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('paused');
    await expect(lcd).toContain('Paused');
  },
});

export const GameOver = snake.state('Game over', {
  arrange(hooks) {
    crash(hooks, longRun);
    crash(hooks, midRun);
  },
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('over');
    await expect(lcd).toContain('Game over');
  },
});

export const NewBest = snake.state('New best', {
  arrange: (hooks) => crash(hooks, longRun),
  async check({ hooks, lcd }) {
    await expect(hooks.status).toBe('over');
    await expect(lcd).toContain('New best');
  },
});

export const Wide = snake.wide;
export const Options = snake.options;
export const Methods = snake.methods;
export const Sound = snake.sound;
export const ReducedMotion = snake.reducedMotion;
export const TwelveFinishes = { ...snake.twelveFinishes, tags: ['all-finishes'] };

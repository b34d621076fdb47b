import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { pressKey } from '../kit/shared/part-stories.ts';
import { recipe } from './synthesiser.recipe.ts';
import { find, recipeStory } from './recipe-story.ts';

export default { title: 'Recipes/Synthesiser' } satisfies Meta;

export const Panel = recipeStory(recipe, async ({ canvasElement }) => {
  const wave = find(canvasElement, 'dt-knob', '[name=wave]');
  pressKey(wave, 'ArrowUp');
  await expect(wave.valuetext).toBe('square');
  pressKey(wave, 'ArrowDown');
  await expect(wave.valuetext).toBe('sawtooth');
});

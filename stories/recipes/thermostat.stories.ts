import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { pressKey } from '../kit/shared/part-stories.ts';
import { find, recipeStory } from './recipe-story.ts';
import { recipe } from './thermostat.recipe.ts';

export default { title: 'Recipes/Thermostat' } satisfies Meta;

export const Wall = recipeStory(recipe, async ({ canvasElement }) => {
  const [mode, status] = [find(canvasElement, 'dt-selector'), find(canvasElement, 'output')];
  pressKey(mode, 'ArrowRight');
  await expect(status).toHaveTextContent('Idle');
  pressKey(mode, 'ArrowLeft');
  await expect(status).toHaveTextContent('Heating');
});

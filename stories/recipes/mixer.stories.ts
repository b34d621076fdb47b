import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { halfSheets } from '../stage/half-sheets.ts';
import { recipe } from './mixer.recipe.ts';
import { recipeStory } from './recipe-story.ts';

export default { title: 'Recipes/Mixer', parameters: halfSheets } satisfies Meta;

export const Desk = recipeStory(recipe, async ({ canvasElement }) => {
  const levels = [...canvasElement.querySelectorAll('dt-fader')].slice(0, 8).map(({ value }) => value);
  await expect(levels).toEqual([0, -4, -12, -8, -2, -7, -14, -10]);
});

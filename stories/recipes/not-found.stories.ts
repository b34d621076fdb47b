import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import '../../originals/snake/index.ts';
import { recipe } from './not-found.recipe.ts';
import { find, recipeStory } from './recipe-story.ts';

export default { title: 'Recipes/Not Found' } satisfies Meta;

export const Page = recipeStory(recipe, async ({ canvasElement }) => {
  const game = find(canvasElement, 'dt-snake');
  await expect(game.hooks.status).toBe('waiting');
  await expect(game).not.toHaveFocus();
});

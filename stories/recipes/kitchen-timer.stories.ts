import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { pressKey } from '../kit/shared/part-stories.ts';
import { recipe } from './kitchen-timer.recipe.ts';
import { find, recipeStory } from './recipe-story.ts';

export default { title: 'Recipes/Kitchen Timer' } satisfies Meta;

export const Timer = recipeStory(recipe, async ({ canvasElement }) => {
  const [knob, digits] = [find(canvasElement, 'dt-knob'), find(canvasElement, 'dt-digits')];
  pressKey(knob, 'ArrowUp');
  await expect(digits.value).toBe('13:00');
  pressKey(knob, 'ArrowDown');
  await expect(digits.value).toBe('12:00');
});

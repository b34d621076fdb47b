import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { pressKey } from '../kit/shared/part-stories.ts';
import { halfSheets } from '../stage/half-sheets.ts';
import { recipe } from './synthesiser.recipe.ts';
import { find, recipeStory } from './recipe-story.ts';

export default { title: 'Recipes/Synthesiser', parameters: halfSheets } satisfies Meta;

export const Panel = recipeStory(recipe, async ({ canvasElement }) => {
  const [cutoff, display] = [find(canvasElement, 'dt-knob'), find(canvasElement, 'dt-digits')];
  pressKey(cutoff, 'End');
  await expect(display.value).toBe('CUTOFF  20000HZ');
  pressKey(cutoff, 'Delete');
  await expect(display.value).toBe('CUTOFF   1250HZ');
});

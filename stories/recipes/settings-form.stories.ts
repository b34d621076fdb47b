import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { pressKey } from '../kit/shared/part-stories.ts';
import { recipe } from './settings-form.recipe.ts';
import { find, recipeStory } from './recipe-story.ts';

export default { title: 'Recipes/Settings Form' } satisfies Meta;

export const Form = recipeStory(recipe, async ({ canvasElement }) => {
  const [form, output] = [find(canvasElement, 'form'), find(canvasElement, 'output')];
  const volume = find(canvasElement, 'dt-fader');
  pressKey(volume, 'Home');
  await expect(form.checkValidity()).toBe(false);
  await expect(output).toHaveTextContent('An alarm needs some volume');

  pressKey(volume, 'End');
  find(canvasElement, 'dt-key', '[type=submit]').click();
  await expect(output).toHaveTextContent('Saved: room Bedroom, dimmer 4, volume 10, alarm on');

  find(canvasElement, 'dt-key', '[type=reset]').click();
  await expect(volume.value).toBe(6);
  await expect(output).toHaveTextContent('Factory settings');
});

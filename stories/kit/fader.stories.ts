import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { description } from './fader.description.ts';
import { partStories, pressKey } from './shared/part-stories.ts';

const fader = partStories(description);

export default { ...fader.meta, title: 'Kit/Fader' } satisfies Meta;

export const Horizontal = fader.state('Horizontal');
export const Vertical = fader.state('Vertical');
export const Stepped = fader.state('Stepped', async (part) => {
  pressKey(part, 'Home');
  await expect(part.value).toBe(-3);
  part.value = 0;
});
export const Decibels = fader.state('Decibels', async (part) => {
  part.position = 0.5;
  await expect(part.value).toBe(-15);
  part.value = -6;
});
export const Centred = fader.state('Centred');
export const Disabled = fader.state('Disabled');
export const OnThePage = fader.state('On the page');

import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { description } from './key.description.ts';
import { partStories } from './shared/part-stories.ts';

const key = partStories(description);

export default { ...key.meta, title: 'Kit/Key' } satisfies Meta;

export const Plain = key.state('Plain');
export const Primary = key.state('Primary');
export const Round = key.state('Round');
export const Held = key.state('Held');
export const Latched = key.state('Latched', async (part) => {
  part.click();
  await expect(part.pressed).toBe(false);
  part.click();
  await expect(part.pressed).toBe(true);
});
export const Disabled = key.state('Disabled');
export const OnThePage = key.state('On the page');

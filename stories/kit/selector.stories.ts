import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { description } from './selector.description.ts';
import { partStories, pressKey } from './shared/part-stories.ts';

const part = partStories(description);

export default { ...part.meta, title: 'Kit/Selector' } satisfies Meta;

export const Keys = part.state('Keys');
export const Icons = part.state('Icons');
export const Rotary = part.state('Rotary', async (selector) => {
  pressKey(selector, 'End');
  await expect(selector.value).toBe('HP');
  selector.value = 'LP';
});
export const Slide = part.state('Slide');
export const Disabled = part.state('Disabled');
export const OnThePage = part.state('On the page');

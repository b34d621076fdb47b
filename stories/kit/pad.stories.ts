import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { description } from './pad.description.ts';
import { partStories, pressKey } from './shared/part-stories.ts';

const part = partStories(description);

export default { ...part.meta, title: 'Kit/Pad' } satisfies Meta;

export const Free = part.state('Free', async (pad) => {
  pressKey(pad, 'ArrowUp');
  await expect([pad.x, pad.y]).toEqual([70, 66]);
  pressKey(pad, 'ArrowDown');
});
export const NamedAxes = part.state('Named axes');
export const Stick = part.state('Stick');
export const Disabled = part.state('Disabled');

import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { description } from './knob.description.ts';
import { partStories, pressKey } from './shared/part-stories.ts';

const knob = partStories(description);

export default { ...knob.meta, title: 'Kit/Knob' } satisfies Meta;

export const Smooth = knob.state('Smooth');
export const Detents = knob.state('Detents', async (part) => {
  pressKey(part, 'End');
  await expect(part.value).toBe(5);
  part.value = 2;
});
export const Endless = knob.state('Endless', async (part) => {
  pressKey(part, 'ArrowDown');
  await expect(part.value).toBe(-1);
  pressKey(part, 'ArrowUp');
});
export const Large = knob.state('Large');
export const LogTaper = knob.state('Log taper', async (part) => {
  part.position = 2 / 3;
  await expect(part.value).toBe(2000);
  part.value = 1250;
});
export const Centred = knob.state('Centred', async (part) => {
  pressKey(part, 'Delete');
  await expect(part.value).toBe(0);
  part.value = -30;
});
export const LongLabel = knob.state('Long label');
export const Disabled = knob.state('Disabled');
export const OnThePage = knob.state('On the page');

import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { description } from './switch.description.ts';
import { partStories } from './shared/part-stories.ts';

const slideSwitch = partStories(description);

export default { ...slideSwitch.meta, title: 'Kit/Switch' } satisfies Meta;

export const On = slideSwitch.state('On');
export const Off = slideSwitch.state('Off', async (part) => {
  part.click();
  await expect(part.checked).toBe(true);
  part.click();
});
export const Disabled = slideSwitch.state('Disabled', async (part) => {
  part.click();
  await expect(part.checked).toBe(true);
});
export const OnThePage = slideSwitch.state('On the page');

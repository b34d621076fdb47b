import type { Meta } from '@storybook/web-components-vite';
import { description } from './lcd.description.ts';
import { partStories } from './shared/part-stories.ts';

const lcd = partStories(description);

export default { ...lcd.meta, title: 'Kit/LCD' } satisfies Meta;

export const Readout = lcd.state('Readout');
export const Text = lcd.state('Text');
export const GhostedIcons = lcd.state('Ghosted icons');

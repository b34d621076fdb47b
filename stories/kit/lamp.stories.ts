import type { Meta } from '@storybook/web-components-vite';
import { description } from './lamp.description.ts';
import { partStories } from './shared/part-stories.ts';

const lamp = partStories(description);

export default { ...lamp.meta, title: 'Kit/Lamp' } satisfies Meta;

export const Green = lamp.state('Green');
export const Amber = lamp.state('Amber');
export const Red = lamp.state('Red');
export const Off = lamp.state('Off');
export const Blinking = lamp.state('Blinking');

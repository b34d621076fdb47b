import type { Meta } from '@storybook/web-components-vite';
import { description } from './matrix.description.ts';
import { partStories } from './shared/part-stories.ts';

const matrix = partStories(description);

export default { ...matrix.meta, title: 'Kit/Matrix' } satisfies Meta;

export const Text = matrix.state('Text');
export const Marquee = matrix.state('Marquee');
export const Picture = matrix.state('Picture');
export const Unlit = matrix.state('Unlit');

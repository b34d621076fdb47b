import type { Meta } from '@storybook/web-components-vite';
import { description } from './vfd.description.ts';
import { partStories } from './shared/part-stories.ts';

const vfd = partStories(description);

export default { ...vfd.meta, title: 'Kit/VFD' } satisfies Meta;

export const Readout = vfd.state('Readout');
export const Text = vfd.state('Text');
export const GhostedIcons = vfd.state('Ghosted icons');
export const Flush = vfd.state('Flush');

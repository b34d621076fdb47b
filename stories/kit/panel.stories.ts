import type { Meta } from '@storybook/web-components-vite';
import { description } from './panel.description.ts';
import { partStories } from './shared/part-stories.ts';

const panel = partStories(description);

export default { ...panel.meta, title: 'Kit/Panel' } satisfies Meta;

export const Faceplate = panel.state('Faceplate');
export const Blank = panel.state('Blank');
export const TightCorners = panel.state('Tight corners');

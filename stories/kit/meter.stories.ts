import type { Meta } from '@storybook/web-components-vite';
import { description } from './meter.description.ts';
import { partStories } from './shared/part-stories.ts';

const meter = partStories(description);

export default { ...meter.meta, title: 'Kit/Meter' } satisfies Meta;

export const Level = meter.state('Level');
export const InTheRed = meter.state('In the red');
export const Plain = meter.state('Plain');
export const Small = meter.state('Small');

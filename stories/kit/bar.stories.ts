import type { Meta } from '@storybook/web-components-vite';
import { description } from './bar.description.ts';
import { partStories } from './shared/part-stories.ts';

const bar = partStories(description);

export default { ...bar.meta, title: 'Kit/Bar' } satisfies Meta;

export const PartFull = bar.state('Part full');
export const Empty = bar.state('Empty');
export const Full = bar.state('Full');
export const BehindGlass = bar.state('Behind glass');
export const Zones = bar.state('Zones');
export const Vertical = bar.state('Vertical');

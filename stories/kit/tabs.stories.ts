import type { Meta } from '@storybook/web-components-vite';
import { description } from './tabs.description.ts';
import { partStories } from './shared/part-stories.ts';

const part = partStories(description);

export default { ...part.meta, title: 'Kit/Tabs' } satisfies Meta;

export const First = part.state('First');
export const Another = part.state('Another');

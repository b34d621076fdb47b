import type { Meta } from '@storybook/web-components-vite';
import { description } from './dpad.description.ts';
import { partStories } from './shared/part-stories.ts';

const part = partStories(description);

export default { ...part.meta, title: 'Kit/Dpad' } satisfies Meta;

export const Idle = part.state('Idle');
export const Held = part.state('Held');
export const Disabled = part.state('Disabled');

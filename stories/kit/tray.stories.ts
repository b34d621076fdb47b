import type { Meta } from '@storybook/web-components-vite';
import { description } from './tray.description.ts';
import { partStories } from './shared/part-stories.ts';

const tray = partStories(description);

export default { ...tray.meta, title: 'Kit/Tray' } satisfies Meta;

export const Rectangle = tray.state('Rectangle');
export const Pill = tray.state('Pill');
export const Round = tray.state('Round');

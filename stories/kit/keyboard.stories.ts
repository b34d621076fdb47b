import type { Meta } from '@storybook/web-components-vite';
import { description } from './keyboard.description.ts';
import { partStories } from './shared/part-stories.ts';

const part = partStories(description);

export default { ...part.meta, title: 'Kit/Keyboard' } satisfies Meta;

export const TwoOctaves = part.state('Two octaves');
export const Chord = part.state('Chord');
export const Disabled = part.state('Disabled');

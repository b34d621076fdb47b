import type { Meta } from '@storybook/web-components-vite';
import { description } from './scope.description.ts';
import { partStories } from './shared/part-stories.ts';

const scope = partStories(description);

export default { ...scope.meta, title: 'Kit/Scope' } satisfies Meta;

export const Trace = scope.state('Trace');
export const Spectrum = scope.state('Spectrum');
export const Silent = scope.state('Silent');

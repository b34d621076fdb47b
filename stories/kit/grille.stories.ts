import type { Meta } from '@storybook/web-components-vite';
import { description } from './grille.description.ts';
import { partStories } from './shared/part-stories.ts';

const grille = partStories(description);

export default { ...grille.meta, title: 'Kit/Grille' } satisfies Meta;

export const Holes = grille.state('Holes');
export const Slots = grille.state('Slots');

import type { Meta } from '@storybook/web-components-vite';
import { description } from './digits.description.ts';
import { partStories } from './shared/part-stories.ts';

const digits = partStories(description);

export default { ...digits.meta, title: 'Kit/Digits' } satisfies Meta;

export const Number = digits.state('Number');
export const Padded = digits.state('Padded');
export const SignAndPoint = digits.state('Sign and point');
export const Clock = digits.state('Clock');
export const Degrees = digits.state('Degrees');
export const Words = digits.state('Words');
export const Overflow = digits.state('Overflow');
export const BehindGlass = digits.state('Behind glass');

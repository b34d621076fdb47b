import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { finishes } from '../../tokens/index.ts';
import { pageStory } from '../manual/page-story.ts';
import { welcome } from './welcome.ts';

export default { title: 'Welcome', tags: ['!dev', 'all-finishes'] } satisfies Meta;

export const Page = pageStory(welcome, async ({ canvasElement }) => {
  await expect(canvasElement.querySelector('dt-snake')?.hooks.status).toBe('waiting');
  await expect(canvasElement.querySelectorAll('.chips button')).toHaveLength(finishes.length);
});

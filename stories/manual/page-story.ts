import type { StoryObj } from '@storybook/web-components-vite';
import type { TemplateResult } from 'lit';
import type { Globals } from '../stage/looks.ts';

/** A whole page of the manual. With the tag `!dev` the sidebar lists only its docs entry, and it is still tested. */
export function pageStory(draw: (globals: Globals) => TemplateResult, play?: StoryObj['play']): StoryObj {
  return { parameters: { isPage: true }, render: (_, { globals }) => draw(globals), play };
}

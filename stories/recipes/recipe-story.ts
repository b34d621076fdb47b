import type { StoryObj } from '@storybook/web-components-vite';
import type { Example } from '../copy/example.ts';
import type { Page } from '../manual/renderer.ts';
import { liveExample } from '../stage/live-example.ts';

/** A recipe as a story, with a docs page that gives its code. */
export function recipeStory(recipe: Example, play?: StoryObj['play']): StoryObj {
  const page = async (): Promise<Page> => (await import('./recipe-page.ts')).recipePage(recipe);
  return {
    parameters: { page, example: () => recipe, controls: { disable: true } },
    render: () => liveExample(recipe),
    play,
  };
}

/** The first match in a story, which must be there. */
export function find<Tag extends keyof HTMLElementTagNameMap>(
  canvas: HTMLElement,
  tag: Tag,
  filter = '',
): HTMLElementTagNameMap[Tag] {
  const element = canvas.querySelector<HTMLElementTagNameMap[Tag]>(tag + filter);
  if (!element) throw new Error(`The story has no ${tag}${filter}.`);
  return element;
}

/** Docs pages are Lit templates, so a change in the toolbar repaints a game and leaves its run alone. */
import type { Args, Parameters, StoryContext, WebComponentsRenderer } from '@storybook/web-components-vite';
import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { NAVIGATE_URL, UPDATE_GLOBALS } from 'storybook/internal/core-events';
import type { DocsContextProps, PreparedStory } from 'storybook/internal/types';
import type { Globals } from '../stage/looks.ts';
import { visibleAddress } from './addresses.ts';
import { masthead, page, plate, section } from './layout.ts';

export interface PageStory {
  id: string;
  name: string;
  parameters: Parameters;
  draw(): unknown;
}

export interface PageContext {
  title: string;
  globals: Globals;
  stories: PageStory[];
}

export type Page = (context: PageContext) => unknown;

type Context = DocsContextProps<WebComponentsRenderer>;

function pageStory(story: PreparedStory<WebComponentsRenderer>, docs: Context): PageStory {
  const { id, name, initialArgs: args, parameters } = story;
  const draw = (): unknown => {
    const context = { ...docs.getStoryContext(story), args, viewMode: 'docs' } as StoryContext;
    return (story.originalStoryFn as (args: Args, context: StoryContext) => unknown)(args, context);
  };
  return { id, name, parameters, draw };
}

const everyStory: Page = ({ title, globals, stories }) =>
  page(
    masthead({ title }),
    stories.map((story) =>
      section(
        story.name,
        plate(globals, () => story.draw()),
      ),
    ),
  );

function scrollToHash(hash: string): void {
  document.getElementById(decodeURIComponent(hash.slice(1)))?.scrollIntoView();
}

/** The manager reads globals from an address only as it loads, so a link's own is sent apart. */
function navigate(query: string, channel: Context['channel']): void {
  const [, name, value] = /&globals=(\w+):([\w-]+)/.exec(query) ?? [];
  if (name) channel.emit(UPDATE_GLOBALS, { globals: { [name]: value } });
  channel.emit(NAVIGATE_URL, query);
}

/** Keeps a link to another page inside the running Storybook, which would otherwise load afresh. */
function followLink(event: MouseEvent, { channel }: Context): void {
  const address = (event.target as Element).closest('a')?.getAttribute('href');
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (address.startsWith('#')) scrollToHash(address);
  else if (address.startsWith('./?path=') && window.parent !== window) navigate(address.slice(2), channel);
  else return;
  event.preventDefault();
}

let shownId: string | undefined;

export const manualRenderer = {
  async render(docs: Context, _: unknown, element: HTMLElement): Promise<void> {
    const primary = docs.storyById();
    const load = primary.parameters.page as (() => Promise<Page>) | undefined;
    const chosen = (await load?.()) ?? everyStory;
    const stories = docs.componentStories().map((story) => pageStory(story, docs));
    const { globals } = docs.getStoryContext(primary) as StoryContext;
    const content = primary.parameters.isPage
      ? stories[0]?.draw()
      : chosen({ title: primary.title, globals, stories });
    const onClick = (event: MouseEvent): void => followLink(event, docs);
    render(keyed(primary.id, html`<div @click=${onClick}>${content}</div>`), element);
    if (shownId !== primary.id) scrollToHash(visibleAddress().hash);
    shownId = primary.id;
  },
  unmount(element: HTMLElement): void {
    shownId = undefined;
    render(nothing, element);
  },
};

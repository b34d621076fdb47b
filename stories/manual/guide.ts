import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { page } from './layout.ts';
import { guideMarkup } from './markdown.ts';

/** The one story that .storybook/plugins/guides.ts gives each docs/ file. */
export function guideStory(text: string, images: Record<string, string>): StoryObj {
  return {
    parameters: { isPage: true, chromatic: { disableSnapshot: true } },
    render: () =>
      page(
        html`<p class="eyebrow">Guides</p>
          <div class="prose guide">${guideMarkup(text, images)}</div>`,
      ),
  };
}

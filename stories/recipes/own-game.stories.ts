import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect, waitFor } from 'storybook/test';
import facts from 'virtual:detent/facts';
import guide from '../../docs/adding-a-game.md?raw';
import { gamePrompt } from '../copy/game-prompt.ts';
import { docsAddress, guideId } from '../manual/addresses.ts';
import '../manual/code-listing.ts';
import { masthead, page, prose, spread } from '../manual/layout.ts';
import { pageStory } from '../manual/page-story.ts';
import { site } from '../stage/story-example.ts';

export default { title: 'Recipes/Your Own Game', tags: ['!dev', 'all-finishes'] } satisfies Meta;

const prompt = { label: 'Prompt', language: 'text', code: gamePrompt(guide, site, facts.version) };

export const Page = pageStory(
  () =>
    page(
      masthead({
        title: 'Recipes/Your Own Game',
        lede: 'A prompt from which a coding assistant can write a new game for the same case.',
        mark: 'detent/game',
      }),
      spread(
        'The prompt',
        prose(
          `Copy it, and describe your game on its third line. To write one yourself, follow [the guide](${docsAddress(guideId('adding-a-game'))}).`,
        ),
        html`<manual-code class="long" .listings=${[prompt]}></manual-code>`,
      ),
    ),
  ({ canvasElement }) => waitFor(() => expect(canvasElement.textContent).toContain('detent/game/engine')),
);

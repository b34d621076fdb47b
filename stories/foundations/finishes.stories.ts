import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { finishDescriptions } from '../../tokens/generated/values.ts';
import { finishes } from '../../tokens/index.ts';
import { titleCase } from '../copy/markup.ts';
import { docsAddress } from '../manual/addresses.ts';
import { exampleCode } from '../manual/code-listing.ts';
import { cards, masthead, page, plate, prose, section, spread } from '../manual/layout.ts';
import { pageStory } from '../manual/page-story.ts';
import { liveExample } from '../stage/live-example.ts';
import { sampler } from './sampler.ts';

export default { title: 'Foundations/Finishes', tags: ['!dev', 'all-finishes'] } satisfies Meta;

export const Page = pageStory(
  (globals) =>
    page(
      masthead({
        title: 'Foundations/Finishes',
        lede: 'A finish is a material, not a hue. Case, texture, key caps, accent and glass change together.',
        mark: 'data-finish',
      }),
      spread(
        'The materials',
        cards(
          finishes.map((finish) => ({
            name: titleCase(finish),
            words: finishDescriptions[finish],
            address: `${docsAddress('foundations-tokens')}&globals=finish:${finish}`,
            picture: plate({ ...globals, finish }, () => liveExample(sampler)),
          })),
        ),
      ),
      section(
        'Choosing one',
        prose(
          'Load `detent/tokens.css`, and set `data-finish` on a part or on anything around it. Finishes nest and switch live. With no stylesheet at all, a part draws as Aluminium.',
          'A page that needs only one can load it alone, such as `detent/finishes/walnut.css`.',
        ),
        exampleCode(sampler, globals),
      ),
    ),
  async ({ canvasElement }) => {
    const cases = [...canvasElement.querySelectorAll('dt-panel')].map(
      (panel) => getComputedStyle(panel).backgroundColor,
    );
    await expect(new Set(cases).size).toBe(finishes.length);
  },
);

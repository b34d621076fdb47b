import type { Meta } from '@storybook/web-components-vite';
import { volumeDescriptions } from '../../tokens/generated/values.ts';
import { volumes, volumeTokens } from '../../tokens/index.ts';
import { volumeSchema } from '../../tokens/pipeline/schema.ts';
import { titleCase } from '../copy/markup.ts';
import { docsAddress } from '../manual/addresses.ts';
import { cards, masthead, page, plate, prose, section, spread, table } from '../manual/layout.ts';
import { pageStory } from '../manual/page-story.ts';
import { liveExample } from '../stage/live-example.ts';
import { sampler } from './sampler.ts';
import { propertyOf, valueOf } from './token-tables.ts';

export default { title: 'Foundations/Volumes', tags: ['!dev'] } satisfies Meta;

export const Page = pageStory((globals) =>
  page(
    masthead({
      title: 'Foundations/Volumes',
      lede: 'A volume is how loudly a finish shows. It is the same object, at the same size, in each.',
      mark: 'data-volume',
    }),
    spread(
      'Side by side',
      cards(
        volumes.map((volume) => ({
          name: titleCase(volume),
          words: volumeDescriptions[volume],
          address: `${docsAddress('welcome')}&globals=volume:${volume}`,
          picture: plate({ ...globals, volume }, () => liveExample(sampler)),
        })),
        'enlarged',
      ),
    ),
    section(
      'Scalars',
      prose('A volume holds no colour. It is four numbers, which each part combines with its finish.'),
      table(
        ['Token', ...volumes.map(titleCase), 'Meaning'],
        [...volumeSchema].map(([path, { description }]) => [
          propertyOf(path),
          ...volumes.map((volume) => valueOf(volumeTokens[volume], path)),
          description,
        ]),
      ),
    ),
    section(
      'Choosing one',
      prose(
        'Set `data-volume` on a part or on anything around it. It nests independently of `data-finish`, in either order.',
        'Paper is print, so it stays flat at either volume.',
      ),
    ),
  ),
);

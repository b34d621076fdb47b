import type { Meta } from '@storybook/web-components-vite';
import { finishes, scaleTokens } from '../../tokens/index.ts';
import { scaleSchema } from '../../tokens/pipeline/schema.ts';
import { titleCase } from '../copy/markup.ts';
import { masthead, page, prose, section, spread, table } from '../manual/layout.ts';
import { pageStory } from '../manual/page-story.ts';
import { lookOf } from '../stage/looks.ts';
import { artPalette, contrastTable, finishTable, propertyOf, valueOf } from './token-tables.ts';

export default { title: 'Foundations/Tokens', tags: ['!dev'] } satisfies Meta;

export const Page = pageStory((globals) => {
  const { finish } = lookOf(globals);
  const isSheet = globals.finish === 'all';
  const shown = isSheet ? finishes : [finish];
  const place = isSheet ? spread : section;
  return page(
    masthead({
      title: 'Foundations/Tokens',
      lede: `Every custom property, with its value in ${isSheet ? 'each finish' : titleCase(finish)}. The toolbar chooses the finish, and any element can override a token.`,
      mark: '--dt-*',
    }),
    place('Colour', finishTable('color', shown)),
    place(
      'Contrast',
      prose('WCAG ratios, worked out from these values. The token build fails if a pair falls short.'),
      contrastTable(shown),
    ),
    place('Material', finishTable('material', shown)),
    section(
      'Game art',
      prose(
        `The games draw from one palette, \`--dt-art-*\`, which each finish tints. This is ${titleCase(finish)}'s.`,
      ),
      artPalette(finish),
    ),
    section(
      'Scale',
      prose('These are the same in every finish.'),
      table(
        ['Token', 'Value', 'Meaning'],
        [...scaleSchema].map(([path, { description }]) => [
          propertyOf(path),
          valueOf(scaleTokens, path),
          description,
        ]),
      ),
    ),
  );
});

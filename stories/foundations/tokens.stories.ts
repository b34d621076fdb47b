import type { Meta } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { finishes, scaleTokens, volumes } from '../../tokens/index.ts';
import { exportFileName, formats, formatTitles } from '../../tokens/pipeline/format-names.ts';
import { scaleSchema } from '../../tokens/pipeline/schema.ts';
import { downloadsFolder } from '../copy/install.ts';
import { titleCase } from '../copy/markup.ts';
import { masthead, page, prose, section, spread, table } from '../manual/layout.ts';
import { pageStory } from '../manual/page-story.ts';
import { lookOf } from '../stage/looks.ts';
import { artPalette, contrastTable, finishTable, propertyOf, valueOf } from './token-tables.ts';

export default { title: 'Foundations/Tokens', tags: ['!dev'] } satisfies Meta;

const link = (file: string, text = file): TemplateResult =>
  html`<a href="./${downloadsFolder}/tokens/${file}" download aria-label="${text}: ${file}">${text}</a>`;

function downloads(): TemplateResult[] {
  const shared = ['scale', 'finish-defaults', ...volumes].map(
    (name, at) => html`${at > 0 ? ' · ' : ''}${link(`${name}.tokens.json`, name)}`,
  );
  return [
    prose('The package has each of these files under `detent/tokens/`.'),
    table(
      ['Finish', 'Source', 'For other tools'],
      [
        ...finishes.map((finish) => [
          titleCase(finish),
          link(`${finish}.tokens.json`, 'DTCG'),
          formats.map(
            (format, at) =>
              html`${at > 0 ? ' · ' : ''}${link(exportFileName(finish, format), formatTitles[format])}`,
          ),
        ]),
        [
          'All twelve',
          link('detent.resolver.json', 'Resolver'),
          link(exportFileName('detent', 'tokens-studio'), 'Tokens Studio'),
        ],
        ['Base and volumes', shared, ''],
      ],
    ),
  ];
}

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
    section('Downloads', downloads()),
  );
});

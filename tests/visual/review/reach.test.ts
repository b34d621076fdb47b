import { expect, it } from 'vitest';
import { plan } from './plan.ts';
import { reachOf } from './reach.ts';

const story = (id: string, tags = ['dev']) => ({ id, title: id, tags, file: `stories/${id}.stories.ts` });
const catalogue = {
  stories: [
    story('key'),
    story('snake'),
    story('radio'),
    story('page', []),
    story('twelve', ['all-finishes']),
  ],
  finishes: ['aluminium', 'walnut', 'brass'],
  volumes: ['tactile', 'quiet'],
  imports: {
    '.storybook/preview.ts': ['kit/index.ts'],
    'kit/index.ts': ['kit/styles/shared.ts'],
    'stories/snake.stories.ts': ['originals/snake/index.ts'],
    'originals/snake/index.ts': ['originals/snake/sprites.ts', 'kit/index.ts'],
    'stories/page.stories.ts': ['docs/shown.md'],
  },
};
const read = (file: string) => (file.includes('radio') ? `h('dt-panel', { 'data-finish': 'brass' })` : '');

/** How many pictures of each story are taken. */
function taken(changed: string[], base: object = catalogue) {
  const { touches } = reachOf(changed, [catalogue, { ...catalogue, ...base }], read);
  const sittings = plan(catalogue, { stories: [], finishes: [] });
  return sittings.map(({ story, looks }) => looks.filter((look) => touches(story, look)).length);
}

const all = [6, 6, 6, 6, 1];

it.each([
  ['tokens/finishes/walnut.tokens.json', [2, 2, 2, 2, 1]],
  ['tokens/finishes/brass.tokens.json', [2, 2, 6, 2, 1]],
  ['tokens/finishes/aluminium.tokens.json', [2, 2, 2, 6, 1]],
  ['tokens/volumes/quiet.tokens.json', [3, 3, 3, 3, 0]],
  ['originals/snake/sprites.ts', [0, 6, 0, 0, 0]],
  ['stories/key.stories.ts', [6, 0, 0, 0, 0]],
  ['docs/shown.md', [0, 0, 0, 6, 0]],
  ['kit/styles/shared.ts', all],
  ['package-lock.json', all],
  ['tokens/pipeline/texture.ts', all],
  ['tokens/base/scale.tokens.json', all],
  ['.storybook/main.ts', all],
  ['stories/imported-by-css.css', all],
  ['originals/snake/snake.test.ts', [0, 0, 0, 0, 0]],
  ['README.md', [0, 0, 0, 0, 0]],
])('a change to %s takes %j', (file, counts) => {
  expect(taken([file])).toEqual(counts);
});

it('knows a file that only the base imported', () => {
  const imports = { ...catalogue.imports, 'stories/key.stories.ts': ['stories/gone.ts'] };
  expect(taken(['stories/gone.ts'], { imports })).toEqual([6, 0, 0, 0, 0]);
});

it('takes everything, and says why, when there is no graph', () => {
  const { reasons } = reachOf(
    ['originals/snake/sprites.ts', 'kit/a.ts'],
    [{ ...catalogue, imports: {} }],
    read,
  );
  expect(reasons).toEqual([
    'originals/snake/sprites.ts (and 1 more) takes everything, since a build gave no module graph.',
  ]);
});

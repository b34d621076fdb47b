import { existsSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { loadCsf } from 'storybook/internal/csf-tools';
import { describe, expect, test } from 'vitest';
import { originals } from '../../originals/list.ts';
import { listParts, projectRoot } from '../../scripts/package/entries.ts';
import { readGames, readParts } from '../../stories/catalogue.ts';
import { titleCase } from '../../stories/copy/markup.ts';
import { guideLinkAddress } from '../../stories/manual/addresses.ts';

const [parts, games] = await Promise.all([readParts(), readGames()]);
const read = (file) => readFileSync(path.join(projectRoot, file), 'utf8');
const plain = (name) => name.replace(/\W/g, '').toLowerCase();

function storiesIn(fileName) {
  const { indexInputs } = loadCsf(read(fileName), { fileName, makeTitle: (title) => title }).parse();
  return {
    title: indexInputs[0].title,
    names: indexInputs.map(({ exportName }) => plain(exportName)),
    indexInputs,
  };
}

test.each(listParts())('the %s has a story for each state', (part) => {
  const { title, states } = parts.find(({ tag }) => tag === `dt-${part}`);
  const stories = storiesIn(`stories/kit/${part}.stories.ts`);
  expect(stories.title).toBe(`Kit/${title}`);
  expect(stories.names).toEqual(states.map(({ name }) => plain(name)));
});

test.each(originals)('%s has a story for each state, and those of every game', (game) => {
  const description = games.find(({ id }) => id === game);
  expect(description, `stories/originals/${game}.description.ts`).toBeDefined();
  const { title, names, indexInputs } = storiesIn(`stories/originals/${game}.stories.ts`);
  const owed = [
    ...description.states.map(({ name }) => name),
    'Options',
    'Methods',
    'Sound',
    'Reduced Motion',
  ];
  expect(title).toBe(`Originals/${titleCase(game)}`);
  expect(names[0]).toBe('play');
  expect(names).toEqual(expect.arrayContaining(owed.map(plain)));
  expect(indexInputs.find(({ exportName }) => exportName === 'TwelveFinishes').tags).toContain(
    'all-finishes',
  );
});

describe('a link in a guide', () => {
  test.each([
    ['tokens.md', './?path=/docs/guides-tokens--docs'],
    ['./Level_Format.md#rows', './?path=/docs/guides-level-format--docs#rows'],
    ['../README.md#install', './?path=/docs/welcome--docs'],
    ['#sizes', '#sizes'],
    ['https://lit.dev/a.md', 'https://lit.dev/a.md'],
    ['../kit/index.ts', undefined],
  ])('%s leads to %s', (link, address) => {
    expect(guideLinkAddress(link)).toBe(address);
  });

  const markupOf = (file) => new Marked(gfmHeadingId()).parse(read(file));

  test.each(globSync('docs/*.md', { cwd: projectRoot }))('in %s leads to a file and a heading', (file) => {
    const links = [...markupOf(file).matchAll(/<(?:a href|img src)="(?!\w+:)([^"]+)"/g)].map(
      ([, link]) => link,
    );
    const broken = links.filter((link) => {
      const [name, heading] = link.split('#');
      const target = name ? path.join('docs', name) : file;
      if (!existsSync(path.join(projectRoot, target))) return true;
      return heading && target.endsWith('.md') && !markupOf(target).includes(`id="${heading}"`);
    });
    expect(broken).toEqual([]);
  });
});

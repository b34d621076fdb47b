import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { projectRoot } from '../../scripts/package/entries.ts';
import { readRecordedNames } from '../../scripts/package/public-names.ts';
import { listExamples, readGames } from '../../stories/catalogue.ts';
import { readFacts } from '../../scripts/facts/read-facts.ts';
import { sampler } from '../../stories/foundations/sampler.ts';
import { gameExample } from '../../stories/originals/shared/game-example.ts';
import { llmsFiles } from '../../scripts/llms/index.ts';
import { writePrompt } from '../../stories/copy/prompt.ts';

const facts = await readFacts();
const setting = { facts, site: 'https://example.test/', finish: 'walnut', volume: 'quiet' } as const;
const examples = [...(await listExamples(facts)), { id: 'sampler', example: sampler }];
const games = await readGames();
const elements = Object.values(facts.elements);

function sourceOf(...patterns) {
  return globSync(patterns, { cwd: projectRoot, exclude: ['**/*.test.ts'] })
    .map((file) => readFileSync(`${projectRoot}/${file}`, 'utf8'))
    .join('\n');
}

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);
const withoutComments = (source) => source.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');

const tokens = new Set([
  ...all(sourceOf('tokens/generated/tokens.css'), /(--dt-[\w-]+):/g),
  ...elements.flatMap(({ cssProperties }) => cssProperties.map(({ name }) => name)),
  ...all(sourceOf('kit/**/*.ts'), /var\((--dt-[\w-]+)/g),
]);
const tagsAndEvents = new Set(
  elements.flatMap(({ tag, events }) => [tag, ...events.map(({ name }) => name)]),
);
// Another test holds the record to the source.
const recorded = readRecordedNames().join('\n');
const imports = new Set(all(recorded, /^(?:import|export) detent\/(\S+)/gm));
const hooks = new Set(all(recorded, /> hook (\w+)/g));
const identifiers = new Set(
  all(withoutComments(sourceOf('{kit,originals}/**/*.ts', 'tokens/index.ts')), /\w+/g),
);
const platformWords = new Set(['onInput', 'onChange', 'onClick', 'oninput', 'onchange', 'invalid']);
const globalAttribute =
  /^(class|className|style|role|lang|ref|suppressHydrationWarning|v-model|on[A-Z]\w+|@change|(data|aria)-[\w-]+)$/;

function isExported(name) {
  const matches = (pattern) => new RegExp(`^${pattern.replace('*', '.+')}$`).test(`./${name}`);
  return imports.has(name) && Object.keys(manifest.exports).some(matches);
}

function takes(tag, name) {
  const { attributes = [], properties = [] } = facts.elements[tag] ?? {};
  return [...attributes, ...properties].some((entry) => entry.name === name || entry.property === name);
}

/** Every tag, event, attribute, option, hook, import path and token in `text` that the package lacks. */
function unknownNames(text) {
  const attributes = [...text.matchAll(/<(dt-[\w-]+)\s((?:"[^"]*"|\{[^}]*\}+|[^>"{])*)>/g)].flatMap(
    ([, tag, rest]) =>
      all(rest.replace(/=("[^"]*"|\{[^}]*\}+)/g, ''), /[@\w-]+/g)
        .filter((name) => !globalAttribute.test(name) && !takes(tag, name))
        .map((name) => `${tag} ${name}`),
  );
  const mounted = /import \{ mount \} from 'detent\/originals\/([\w-]+)'/.exec(text)?.[1];
  const options = all(text, /(?:mount\(document\.body, |\.update\()(\{[^]*?\})\)/g).flatMap((given) =>
    all(given.slice(1).replace(/\{[^}]*\}|'[^']*'/g, ''), /(\w+):/g),
  );
  return [
    ...all(text, /(?<![\w-])(?:on)?(dt-[a-z-]*[a-z])/g).filter(
      (name) => !tagsAndEvents.has(name) && name !== 'dt-surface',
    ),
    ...attributes,
    ...options.filter((name) => mounted && !takes(`dt-${mounted}`, name)),
    ...all(text, /\bhooks\.(\w+)/g).filter((name) => !hooks.has(name)),
    ...all(text, /[`']detent\/([\w./-]+)[`']/g).filter((name) => !isExported(name)),
    ...all(text, /--dt-[\w-]*\w(?![\w-])/g).filter((name) => !tokens.has(name)),
    ...all(text, /(?<!`)`([a-z]\w*)(?:\(\))?`/g).filter(
      (name) => !identifiers.has(name) && !platformWords.has(name),
    ),
  ];
}

test('the check finds each kind of name that does not exist', () => {
  const text = `<dt-dial> <dt-knob colour="red" min={1}> \`dt-turn\` 'detent/kit/dial' --dt-color-nope hooks.stop()
    import { mount } from 'detent/originals/snake'; mount(document.body, { seed: 1, lives: 3 }) \`wobbliness\``;
  expect(unknownNames(text)).toEqual([
    'dt-dial',
    'dt-turn',
    'dt-knob colour',
    'lives',
    'stop',
    'kit/dial',
    '--dt-color-nope',
    'wobbliness',
  ]);
});

describe('a prompt', () => {
  test.each(examples)('for $id names only what exists', ({ example }) => {
    expect(unknownNames(writePrompt(example, setting))).toEqual([]);
  });

  test.each(games)('for $id hints only at options that exist', (game) => {
    expect(Object.keys(game.options ?? {}).filter((name) => !takes(`dt-${game.id}`, name))).toEqual([]);
  });

  test('has every section, with the settings in its code', () => {
    const prompt = writePrompt(gameExample(games[0], facts, { seed: 12 }), setting);
    expect(all(prompt, /^## (.+)/gm)).toEqual([
      'Install',
      'Code',
      'API',
      'States',
      'Tokens',
      'Accessibility',
      'Check the result',
    ]);
    expect(prompt).toContain(`; npm install ./detent-${manifest.version}.tgz`);
    expect(prompt).toContain('<dt-snake seed="12" data-finish="walnut" data-volume="quiet">');
    expect(unknownNames(prompt)).toEqual([]);
  });

  test('keeps backticks in a label inside its code fence', () => {
    expect(writePrompt(gameExample(games[0], facts, { label: '```' }), setting)).toContain('````html');
  });
});

describe('llms.txt', async () => {
  const { 'llms.txt': index, ...linked } = await llmsFiles();
  const pagesIn = (pattern) => Object.entries(linked).filter(([file]) => pattern.test(file));

  test('is a short index, which links to every other file', () => {
    expect(new Set(all(index, /\]\((.+?)\): \S/g))).toEqual(new Set(Object.keys(linked)));
    expect(index.length).toBeLessThan(12_000);
    expect(unknownNames(index.split('## Guides')[0])).toEqual([]);
  });

  test('has a page for every element, with an example, that names only what exists', () => {
    const pages = pagesIn(/^llms\/(parts|games)\//);
    const tags = pages.map(([, text]) => /^# .*<([\w-]+)>/.exec(text)[1]);
    expect(new Set(tags)).toEqual(new Set(Object.keys(facts.elements)));
    for (const [file, text] of pages) {
      expect(text, file).toContain('<!doctype html>');
      expect(unknownNames(text), file).toEqual([]);
    }
  });

  test('gives methods with their types', () => {
    expect(linked['llms/parts/knob.md']).toContain('setCustomValidity(message: string): void');
    for (const [file, text] of pagesIn(/^llms\/parts\//)) expect(text, file).not.toMatch(/\?: unknown/);
  });

  test('has it all in llms-full.txt', () => {
    for (const [file, text] of pagesIn(/^llms\//))
      expect(linked['llms-full.txt'].includes(text), file).toBe(true);
  });
});

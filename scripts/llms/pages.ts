/** One Markdown page for each part, game, recipe and guide. */
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { listExamples, readGames, readParts } from '../../stories/catalogue.ts';
import { draft } from '../../stories/copy/draft.ts';
import type { Example } from '../../stories/copy/example.ts';
import { gamePrompt } from '../../stories/copy/game-prompt.ts';
import { dialects, printMarkup } from '../../stories/copy/print-markup.ts';
import { joinPresent } from '../../stories/copy/print-value.ts';
import { bullets, fenced, section, stateList, titledTables } from '../../stories/copy/prompt.ts';
import { apiReferences, code } from '../../stories/copy/references.ts';
import { writeSnippets } from '../../stories/copy/snippets.ts';
import { apiOf, type Facts } from '../../stories/facts/facts.ts';
import { partExample, type PartDescription } from '../../stories/kit/shared/description.ts';
import type { GameDescription } from '../../stories/originals/shared/description.ts';
import { gameExample } from '../../stories/originals/shared/game-example.ts';
import { projectRoot } from '../package/entries.ts';

export interface TextPage {
  /** From the folder that holds llms.txt. */
  file: string;
  title: string;
  /** One sentence, for the index. */
  summary: string;
  text: string;
}

/** A build does not know where it will be served. */
export const site = '<storybook>/';

function page(file: string, title: string, summary: string, ...body: (string | undefined)[]): TextPage {
  const text = `${joinPresent('\n\n', [`# ${title}`, ...body])}\n`;
  return { file: `llms/${file}.md`, title, summary, text };
}

function exampleSection(example: Example, facts: Facts): string {
  const wanted = example.behaviour ? ['html'] : ['html', 'javascript', 'react'];
  const snippets = writeSnippets(example, { facts, site }).filter(({ flavour }) => wanted.includes(flavour));
  return section('Example', ...snippets.map((snippet) => `${snippet.label}:\n\n${fenced(snippet)}`));
}

function partPage(part: PartDescription, facts: Facts): TextPage {
  const api = apiOf(facts, part.tag);
  const states = part.states.map((state) => {
    const { markup, script } = draft(partExample(part, state), { facts, site });
    return joinPresent('\n\n', [
      `${state.name}. ${state.shows}`,
      fenced({ language: 'html', code: `${printMarkup(markup, dialects.html)}\n` }),
      script && fenced({ language: 'javascript', code: `${script.javascript}\n` }),
    ]);
  });
  return page(
    `parts/${part.tag.replace('dt-', '')}`,
    `${part.title}: \`<${part.tag}>\``,
    part.purpose,
    `${api.description} Importing ${code(api.entry)} registers it, and exports the class ${code(api.className)}.`,
    exampleSection(partExample(part, part.states[0]), facts),
    section('API', titledTables(apiReferences(api))),
    section('States', ...states),
    section('Notes', bullets([...(part.notes ?? []), ...part.accessibility])),
    section('Tokens', `It is drawn mainly from ${part.tokens.map(code).join(', ')}.`),
  );
}

function gamePage(game: GameDescription, facts: Facts): TextPage {
  const example = gameExample(game, facts);
  const { subject } = example;
  const api = apiOf(facts, `dt-${game.id}`);
  return page(
    `games/${game.id}`,
    `${subject.title}: \`<${api.tag}>\``,
    game.summary,
    subject.purpose,
    `Importing ${code(api.entry)} registers it, and exports \`mount\`, which takes its attributes as options. The rules alone, with no DOM, are in ${code(`${api.entry}/engine`)}.`,
    exampleSection(example, facts),
    section('API', titledTables([...apiReferences(api), ...(subject.references ?? [])])),
    section('States', stateList(subject)),
    section('Notes', bullets([...(subject.notes ?? []), ...subject.accessibility])),
  );
}

function recipePage(id: string, example: Example, facts: Facts): TextPage {
  const { title, purpose, notes = [], accessibility } = example.subject;
  const advice = section('Notes', bullets([...notes, ...accessibility]));
  return page(`recipes/${id}`, title, purpose, purpose, exampleSection(example, facts), advice);
}

function readGuide(file: string): string {
  return readFileSync(path.join(projectRoot, 'docs', file), 'utf8');
}

function guidePage(file: string): TextPage {
  const text = readGuide(file).replace(/^!\[.*\n\n?/gm, '');
  const title = /^# (.+)/.exec(text)?.[1] ?? file;
  const headings = [...text.matchAll(/^## (.+)/gm)].map(([, heading]) => heading);
  return { file: `llms/guides/${file}`, title, summary: `${headings.join('; ')}.`, text };
}

/** By the heading under which the index lists them. */
export async function readPages(facts: Facts): Promise<Record<string, TextPage[]>> {
  const [parts, games, examples] = await Promise.all([readParts(), readGames(), listExamples(facts)]);
  const recipes = examples.filter(({ kind }) => kind === 'recipe');
  const guides = globSync('*.md', { cwd: path.join(projectRoot, 'docs') }).sort();
  const makeAGame = {
    file: 'llms/guides/game-prompt.md',
    title: 'Prompt: make a game',
    summary: 'A brief for writing a new game with `detent/game`.',
    text: gamePrompt(readGuide('adding-a-game.md'), site, facts.version),
  };
  return {
    Parts: parts.map((part) => partPage(part, facts)),
    Recipes: recipes.map(({ id, example }) => recipePage(id, example, facts)),
    Games: games.map((game) => gamePage(game, facts)),
    Guides: [...guides.map(guidePage), makeAGame],
  };
}

import { finishTokens, finishes, scaleTokens, volumeTokens, volumes } from '../../tokens/index.ts';
import { customProperty } from '../../tokens/pipeline/source.ts';
import { readGames, readParts } from '../catalogue.ts';
import { apiOf, type Facts } from '../facts/facts.ts';
import { readFacts } from '../facts/read-facts.ts';
import type { GameDescription } from '../originals/shared/description.ts';
import { engineEventsOf, gameAccessibility, methodsOf } from '../originals/shared/every-game.ts';
import { gameSubject } from '../originals/shared/game-example.ts';
import type { Subject } from './example.ts';
import { installLine } from './install.ts';
import { joinPresent } from './print-value.ts';
import { bullets, frameworkNotes, lookNotes, stateList, titledTables } from './prompt.ts';
import { apiReferences, code } from './references.ts';

function elementSection(facts: Facts, tag: string, subject: Subject, ...more: string[]): string {
  const api = apiOf(facts, tag);
  return joinPresent('\n\n', [
    `### \`<${tag}>\`, from ${code(api.entry)}`,
    subject.purpose,
    titledTables(apiReferences(api)),
    `States:\n\n${stateList(subject)}`,
    ...more,
  ]);
}

function gameSection(facts: Facts, game: GameDescription): string {
  return elementSection(
    facts,
    `dt-${game.id}`,
    gameSubject(game),
    titledTables([engineEventsOf(game)]),
    bullets([
      `Controls for \`hooks.press\`: ${game.controls.map(code).join(', ')}.`,
      `The rules alone, with no DOM: \`detent/originals/${game.id}/engine\`. With no bundler: \`detent/standalone/${game.id}.js\`.`,
      ...game.usage,
    ]),
  );
}

/** The whole kit as one Markdown file for a coding assistant. It runs in Node. */
export async function llmsText(): Promise<string> {
  const [facts, parts, games] = await Promise.all([readFacts(), readParts(), readGames()]);
  const tokens = Object.keys({ ...finishTokens[finishes[0]], ...volumeTokens[volumes[0]], ...scaleTokens });
  const text = [
    '# Detent',
    `> Tactile, hardware-like web components built on Lit, in ${finishes.length} finishes and ${volumes.length} volumes, and ${games.length} games made from them. Version ${facts.version}, ${facts.licence} licence.`,
    '## Install',
    `Detent is on no public registry, so never install it by name alone. Its Storybook serves the package. In a new folder run \`npm init -y\` first, and then, with the Storybook's address:`,
    code(installLine('<storybook>/', facts.version)),
    bullets([
      '`detent/kit` registers every part. Each part and game also has an import of its own, given below.',
      'A page with no bundler links `dist/tokens.css` and loads `dist/standalone/kit.js` as a module.',
      '`detent/tokens` exports `finishes`, `volumes` and their values.',
      ...frameworkNotes,
    ]),
    '## Finishes and tokens',
    bullets(lookNotes),
    tokens.map((name) => code(customProperty(name))).join(', '),
    '## Parts',
    ...parts.map((part) =>
      elementSection(facts, part.tag, part, `Accessibility:\n\n${bullets(part.accessibility)}`),
    ),
    '## Games',
    'Use a game as an element, or import `mount` from its module. Its attributes are also its options.',
    titledTables([methodsOf({ controls: [] })]),
    bullets(gameAccessibility),
    ...games.map((game) => gameSection(facts, game)),
  ];
  return `${text.join('\n\n')}\n`;
}

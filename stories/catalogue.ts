/** Everything that the manual describes, for Node: llms.txt and the tests that drive the snippets. */
import { existsSync, globSync } from 'node:fs';
import { originals } from '../originals/list.ts';
import type { Example } from './copy/example.ts';
import type { Facts } from './facts/facts.ts';
import { partExample, type PartDescription } from './kit/shared/description.ts';
import type { GameDescription } from './originals/shared/description.ts';
import { gameExample } from './originals/shared/game-example.ts';

export interface ListedExample {
  /** Unique, and safe as a file name: `knob`, `knob-endless`, `snake`, `kitchen-timer`. */
  id: string;
  kind: 'part' | 'state' | 'game' | 'recipe';
  example: Example;
}

async function importAll<Module>(files: string[]): Promise<Module[]> {
  return Promise.all(files.map((file) => import(new URL(file, import.meta.url).href) as Promise<Module>));
}

function filesMatching(pattern: string): string[] {
  return globSync(pattern, { cwd: import.meta.dirname }).sort();
}

export async function readParts(): Promise<PartDescription[]> {
  const modules = await importAll<{ description: PartDescription }>(filesMatching('kit/*.description.ts'));
  return modules.map(({ description }) => description);
}

/** A game with no description yet is left out, so that the package builds while one is being added. */
export async function readGames(): Promise<GameDescription[]> {
  const files = originals
    .map((game) => `originals/${game}.description.ts`)
    .filter((file) => existsSync(new URL(file, import.meta.url)));
  return (await importAll<{ description: GameDescription }>(files)).map(({ description }) => description);
}

export async function listExamples(facts: Facts): Promise<ListedExample[]> {
  const recipes = await importAll<{ recipe: Example }>(filesMatching('recipes/*.recipe.ts'));
  const listed = (kind: ListedExample['kind'], name: string, example: Example): ListedExample => ({
    id: name.toLowerCase().replace(/\W+/g, '-'),
    kind,
    example,
  });
  return [
    ...(await readParts()).flatMap((part) =>
      part.states.map((state, index) =>
        index === 0
          ? listed('part', part.title, partExample(part, state))
          : listed('state', `${part.title} ${state.name}`, partExample(part, state)),
      ),
    ),
    ...(await readGames()).map((game) => listed('game', game.id, gameExample(game, facts))),
    ...recipes.map(({ recipe }) => listed('recipe', recipe.subject.title, recipe)),
  ];
}

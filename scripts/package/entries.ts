/** What the package offers, worked out from the folders in kit/parts and the list of originals. */
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { originals } from '../../originals/list.ts';

export const projectRoot = path.resolve(import.meta.dirname, '../..');

export interface Entry {
  /** What follows `detent/` in an import. Its built file is `<name>.js`. */
  name: string;
  /** From the project's root. */
  source: string;
}

export function listParts(): string[] {
  return readdirSync(path.join(projectRoot, 'kit/parts'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

/** The entries that each register one element. */
export function elementEntries(): (Entry & { tag: string })[] {
  return [
    ...listParts().map((part) => ({
      name: `kit/${part}`,
      source: `kit/parts/${part}/${part}.ts`,
      tag: `dt-${part}`,
    })),
    ...originals.map((game) => ({
      name: `originals/${game}`,
      source: `originals/${game}/index.ts`,
      tag: `dt-${game}`,
    })),
  ];
}

/** The entries for a bundler or Node, which share their modules and import Lit. */
export function moduleEntries(): Entry[] {
  return [
    { name: 'tokens', source: 'tokens/index.ts' },
    { name: 'kit', source: 'kit/index.ts' },
    { name: 'game', source: 'originals/shared/game.ts' },
    { name: 'game/engine', source: 'originals/shared/engine/index.ts' },
    { name: 'storybook', source: 'kit/integrations/storybook/index.ts' },
    { name: 'testing', source: 'kit/integrations/testing/index.ts' },
    ...elementEntries(),
    ...originals.map((game) => ({
      name: `originals/${game}/engine`,
      source: `originals/${game}/engine/index.ts`,
    })),
  ];
}

/** The self-contained files, each with the module entry that it bundles. */
export function standaloneEntries(): { name: string; bundles: string }[] {
  return [
    { name: 'standalone/kit', bundles: 'kit' },
    ...originals.map((game) => ({ name: `standalone/${game}`, bundles: `originals/${game}` })),
  ];
}

/** Numbers the kit's private custom properties. To a user's minifier they are text, so it would ship their names. */
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'rolldown';
import { projectRoot } from './entries.ts';

/** A page may keep an older `tokens.css`, so those that it shares with a drawn part keep their names. */
const privateProperty = /--_(?!(?:children|folded|marked|undrawn)\b)[a-z][\w-]*/g;

/** Gives a function that renames the properties which `sources` name. The most used gets the least number, in base 36. */
export function createRenamer(sources: string[]): (text: string) => string {
  const uses = new Map<string, number>();
  for (const name of sources.join().match(privateProperty) ?? []) uses.set(name, (uses.get(name) ?? 0) + 1);
  const names = [...uses.keys()].sort((one, other) => uses.get(other)! - uses.get(one)!);
  return (text) =>
    text.replace(privateProperty, (name) =>
      uses.has(name) ? `--_${names.indexOf(name).toString(36).toUpperCase()}` : name,
    );
}

/**
 * Games and stylesheets set some of these too, so all that a browser loads must go through it.
 * Only uses in a browser's script are counted, since that is what the short names are for.
 */
export const numberPrivateProperties = createRenamer(
  globSync('kit/**/*.ts', {
    cwd: projectRoot,
    exclude: ['**/*.test.ts', '**/*.server.ts', '**/*first-paint.ts'],
  })
    .sort()
    .map((file) => readFileSync(path.join(projectRoot, file), 'utf8')),
);

export function privateProperties(): Plugin {
  return {
    name: 'detent:private-properties',
    transform: { filter: { id: /\.ts$/, code: '--_' }, handler: numberPrivateProperties },
  };
}

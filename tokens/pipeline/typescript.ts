/** Writes the generated modules: the values for `detent/tokens`, and the `var()` fragments for parts. */
import type { Layer } from './compile.ts';
import type { TokenValues } from './contrast.ts';
import { customProperty } from './source.ts';

const notice = '// Generated from the token files by `npm run tokens`.\n';

function constant(name: string, value: unknown): string {
  return `export const ${name} = ${JSON.stringify(value, null, 2)} as const;\n`;
}

function byName(layers: Layer[], field: 'values' | 'description' | 'json'): Record<string, unknown> {
  return Object.fromEntries(layers.map((layer) => [layer.name, layer[field]]));
}

export function valuesModule(finishes: Layer[], volumes: Layer[], scale: Layer): string {
  return [
    notice,
    constant(
      'finishes',
      finishes.map(({ name }) => name),
    ),
    constant(
      'volumes',
      volumes.map(({ name }) => name),
    ),
    constant('finishDescriptions', byName(finishes, 'description')),
    constant('volumeDescriptions', byName(volumes, 'description')),
    constant('finishTokens', byName(finishes, 'values')),
    constant('volumeTokens', byName(volumes, 'values')),
    constant('scaleTokens', scale.values),
  ].join('\n');
}

/** What `detent finish --from` starts from. */
export function sourcesModule(finishes: Layer[]): string {
  return `${notice}export const finishSources: Record<string, unknown> = ${JSON.stringify(byName(finishes, 'json'))};\n`;
}

/**
 * One export per token, so a bundle holds only the defaults of the tokens that it reads.
 * Each is a call, because bundlers never drop a tagged template.
 */
export function variablesModule(defaults: TokenValues): string {
  const identifier = (path: string): string =>
    path.replace(/[.-](\w)/g, (_, letter: string) => letter.toUpperCase());
  const fragment = (path: string): string => `var(${customProperty(path)},${defaults[path]})`;
  const paths = Object.keys(defaults);
  const art = paths.filter((path) => path.startsWith('art.'));
  return [
    `${notice}import { unsafeCSS } from 'lit';\n`,
    ...paths
      .filter((path) => !art.includes(path))
      .map(
        (path) =>
          `export const ${identifier(path)} = /* @__PURE__ */ unsafeCSS(${JSON.stringify(fragment(path))});`,
      ),
    constant('art', Object.fromEntries(art.map((path) => [path.slice('art.'.length), fragment(path)]))),
    'export type ArtColor = keyof typeof art;\n',
  ].join('\n');
}

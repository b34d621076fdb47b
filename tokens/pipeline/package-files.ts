/** What the package has under `detent/tokens/`: the sources, a resolver that joins them, and the exports. */
import finishDefaults from '../base/finish-defaults.tokens.json' with { type: 'json' };
import { colorObject } from './color.ts';
import type { Layer } from './compile.ts';
import { exportFileName, formats } from './format-names.ts';
import { exportFinish, studioFile } from './formats.ts';
import { formatTokens, listTokens } from './source.ts';

export const resolverFile = 'detent.resolver.json';

const refer = (name: string): object => ({ $ref: `./${name}.tokens.json` });

/** The build tints the art colours that a finish leaves out, which no token can say, so the resolver gives them. */
function finishSources({ name, json, values }: Layer): object[] {
  const own = new Set(listTokens(json).map(({ path }) => path));
  const tinted = Object.entries(values)
    .filter(([path]) => path.startsWith('art.') && !own.has(path))
    .map(([path, hex]) => [path.slice('art.'.length), { $type: 'color', $value: colorObject(hex) }]);
  return [refer(name), { art: Object.fromEntries(tinted) as object }];
}

function resolver(finishes: Layer[], volumes: Layer[]): object {
  const modifier = (layers: Layer[], sources: (layer: Layer) => object[]): object => ({
    contexts: Object.fromEntries(layers.map((layer) => [layer.name, sources(layer)])),
    default: layers[0]?.name,
  });
  return {
    $schema: 'https://www.designtokens.org/schemas/2025.10/resolver.json',
    name: 'Detent',
    version: '2025.10',
    sets: { base: { sources: [refer('scale'), refer('finish-defaults')] } },
    modifiers: {
      finish: modifier(finishes, finishSources),
      volume: modifier(volumes, ({ name }) => [refer(name)]),
    },
    resolutionOrder: ['sets/base', 'modifiers/finish', 'modifiers/volume'].map((to) => ({ $ref: `#/${to}` })),
  };
}

export async function packageFiles(
  finishes: Layer[],
  volumes: Layer[],
  scale: Layer,
): Promise<Map<string, string>> {
  const sources = [...finishes, ...volumes, scale, { name: 'finish-defaults', json: finishDefaults }];
  const files = new Map(sources.map(({ name, json }) => [`${name}.tokens.json`, formatTokens(json)]));
  files.set(resolverFile, formatTokens(resolver(finishes, volumes)));
  files.set(exportFileName('detent', 'tokens-studio'), await studioFile(finishes, volumes, scale));
  for (const finish of finishes) {
    for (const format of formats)
      files.set(exportFileName(finish.name, format), await exportFinish(finish, format, volumes, scale));
  }
  return files;
}

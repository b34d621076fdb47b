/** A finish for other tools, written by Style Dictionary from the values that the stylesheet has. */
import StyleDictionary from 'style-dictionary';
import type { DesignTokens, Hooks, PlatformConfig, TransformedToken } from 'style-dictionary/types';
import type { Layer } from './compile.ts';
import type { Format } from './format-names.ts';
import { finishSchema, scaleSchema, volumeSchema } from './schema.ts';
import { customProperty } from './source.ts';

type Values = Pick<Layer, 'name' | 'values'>;

const ruleOf = (path: string): { type?: string; description?: string } =>
  finishSchema.get(path) ?? volumeSchema.get(path) ?? scaleSchema.get(path) ?? {};

/** Tailwind makes utilities from the start of a variable's name. */
const tailwindSpaces: Record<string, string> = {
  color: 'color-dt',
  art: 'color-dt-art',
  radius: 'radius-dt',
  space: 'spacing-dt',
  font: 'font-dt',
};

const hooks: Hooks = {
  transforms: {
    'detent/tailwind-name': {
      type: 'name',
      transform: ({ path: [group = '', name] }) => `${tailwindSpaces[group]}-${name}`,
    },
    // So a utility follows `data-finish`, and has this finish's value where no stylesheet of Detent's is loaded.
    'detent/tailwind-value': {
      type: 'value',
      transform: ({ path, $value }) => `var(${customProperty(path.join('.'))}, ${$value})`,
    },
    'detent/studio-type': {
      type: 'value',
      transform: ({ $type, $value }) =>
        $type === 'fontFamily' ? String($value).replaceAll("'", '') : $value,
    },
  },
  formats: {
    // Its importer wants a type on every token, and nothing but tokens in a group.
    'detent/studio-set': ({ dictionary }) => {
      const types: Record<string, string> = { fontFamily: 'fontFamilies', duration: 'other' };
      const set: Record<string, DesignTokens> = {};
      for (const {
        path: [group = '', name = ''],
        $type = '',
        $value,
        $description,
      } of dictionary.allTokens)
        (set[group] ??= {})[name] = { $type: types[$type] ?? $type, $value, $description };
      return JSON.stringify(set);
    },
  },
};

async function write({ values }: Pick<Values, 'values'>, platform: PlatformConfig): Promise<string> {
  const tokens: Record<string, DesignTokens> = {};
  for (const [path, $value] of Object.entries(values)) {
    const [group = '', name = ''] = path.split('.');
    const { type: $type, description: $description } = ruleOf(path);
    // The texture is a picture, which no other tool takes as a token.
    if ($type) (tokens[group] ??= {})[name] = { $type, $value, $description };
  }
  const dictionary = new StyleDictionary({
    tokens,
    hooks,
    usesDtcg: true,
    log: { verbosity: 'silent' },
    platforms: { out: { ...platform, options: { showFileHeader: false } } },
  });
  const [file] = await dictionary.formatPlatform('out');
  return `${String(file?.output).trim()}\n`;
}

/** One file for Tokens Studio: a set for each layer, and groups of themes for the finishes and the volumes. */
export async function studioFile(finishes: Values[], volumes: Values[], scale: Values): Promise<string> {
  const platform = {
    transforms: ['name/kebab', 'detent/studio-type'],
    files: [{ format: 'detent/studio-set' }],
  };
  const sets: Record<string, unknown> = { scale: JSON.parse(await write(scale, platform)) };
  const $themes = [];
  for (const [group, layers] of Object.entries({ finish: finishes, volume: volumes })) {
    for (const layer of layers) {
      const id = `${group}/${layer.name}`;
      sets[id] = JSON.parse(await write(layer, platform));
      const base = group === 'finish' ? 'enabled' : 'source';
      $themes.push({ id, name: layer.name, group, selectedTokenSets: { scale: base, [id]: 'enabled' } });
    }
  }
  return `${JSON.stringify({ ...sets, $themes, $metadata: { tokenSetOrder: Object.keys(sets) } }, null, 2)}\n`;
}

export function exportFinish(
  finish: Values,
  format: Format,
  volumes: Values[],
  scale: Values,
): Promise<string> {
  const filter = ({ $type }: TransformedToken): boolean => $type === 'color';
  const typeName = finish.name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  switch (format) {
    case 'tokens-studio':
      return studioFile([finish], volumes, scale);
    case 'tailwind':
      return write(
        { values: { ...finish.values, ...scale.values } },
        {
          transforms: ['detent/tailwind-name', 'detent/tailwind-value'],
          files: [
            {
              format: 'css/variables',
              filter: ({ path: [group = ''] }) => group in tailwindSpaces,
              options: { selector: '@theme inline' },
            },
          ],
        },
      );
    case 'swift':
      return write(finish, {
        transforms: ['name/camel', 'color/ColorSwiftUI'],
        files: [
          {
            destination: `${finish.name}.swift`,
            format: 'ios-swift/enum.swift',
            filter,
            options: {
              className: `Detent${typeName}`,
              import: ['SwiftUI'],
              formatting: { commentStyle: 'short' },
            },
          },
        ],
      });
    case 'android':
      return write(finish, {
        prefix: `dt-${finish.name}`,
        transforms: ['name/snake', 'color/hex8android'],
        files: [{ format: 'android/colors', filter }],
      });
  }
}

/** One token file in, resolved CSS values out. It touches no disk, so it also runs in a browser. */
import { clampChroma, formatHex, oklab } from 'culori';
import StyleDictionary from 'style-dictionary';
import type { DesignTokens, TransformedToken } from 'style-dictionary/types';
import scale from '../base/scale.tokens.json' with { type: 'json' };
import { readColor } from './color.ts';
import { describeShortfall, measureContrast, type TokenValues } from './contrast.ts';
import { finishSchema, scaleSchema, volumeSchema, type Schema } from './schema.ts';
import { isObject, listTokens, nameFault, TokenError, type TokenFile } from './source.ts';
import { textureImage } from './texture.ts';
import { extensionOf, validate } from './validate.ts';

export interface Layer {
  name: string;
  description: string;
  /** Where it stands in lists. Files that give no order come last. */
  order: number;
  values: TokenValues;
  warnings: string[];
  /** The token file that it was built from. */
  json: unknown;
}

function toCss({ $type, $value }: TransformedToken): string {
  const value: unknown = $value;
  if ($type === 'color') return readColor(value)?.hex ?? '';
  if (Array.isArray(value))
    return value.map((name: string) => (name.includes(' ') ? `'${name}'` : name)).join(', ');
  return isObject(value) ? `${String(value.value)}${String(value.unit)}` : String(value);
}

/** Each layer is a dictionary of its own, so no value in the CSS depends on another. */
async function resolve(
  values: ReadonlyMap<string, unknown>,
  schema: Schema,
): Promise<Record<string, string>> {
  const tokens: Record<string, DesignTokens> = {};
  for (const [path, $value] of values) {
    const [group = '', name = ''] = path.split('.');
    (tokens[group] ??= {})[name] = { $type: schema.get(path)?.type, $value };
  }
  const dictionary = new StyleDictionary({
    tokens,
    usesDtcg: true,
    log: { verbosity: 'silent' },
    hooks: { transforms: { 'detent/css': { type: 'value', transform: toCss } } },
    platforms: { css: { transforms: ['name/kebab', 'detent/css'] } },
  });
  const { allTokens } = await dictionary.getPlatformTokens('css');
  const resolved = new Map(allTokens.map((token) => [token.path.join('.'), String(token.$value)]));
  return Object.fromEntries([...values.keys()].map((path) => [path, resolved.get(path) ?? '']));
}

function staleHexWarnings({ file, json }: TokenFile): string[] {
  return listTokens(json).flatMap(({ path, value }) => {
    if (!isObject(value) || typeof value.hex !== 'string') return [];
    const made = readColor(value)?.hex;
    if (made === readColor(value.hex)?.hex) return [];
    return `${file}: ${path} has hex ${value.hex}, but its components, which are what counts, make ${made}`;
  });
}

async function compile(source: TokenFile, schema: Schema): Promise<Layer> {
  const { name, file, json } = source;
  const fault = nameFault(name);
  if (fault) throw new TokenError(file, [fault]);
  const values = await resolve(validate(source, schema), schema);
  const invalid = Object.keys(values).filter((path) => !/^[\w#.,' -]+$/.test(values[path] ?? ''));
  if (invalid.length > 0)
    throw new TokenError(
      file,
      invalid.map((path) => `${path} does not make valid CSS`),
    );

  const { order } = extensionOf(json);
  return {
    name,
    description: isObject(json) && typeof json.$description === 'string' ? json.$description : '',
    order: typeof order === 'number' ? order : Number.MAX_SAFE_INTEGER,
    values,
    json,
    warnings: staleHexWarnings(source),
  };
}

/** Leans a colour's hue toward the finish's light and keeps its lightness, so art reads the same in greyscale. */
function tint(color: string, light: string, amount: number): string {
  const [from, to] = [oklab(color), oklab(light)];
  if (!from || !to || amount === 0) return color;
  const lean = (axis: 'a' | 'b'): number => from[axis] + (to[axis] * from.l - from[axis]) * amount;
  return formatHex(clampChroma({ ...from, a: lean('a'), b: lean('b') }, 'oklch'));
}

/** Throws a `TokenError` for a file that is invalid or that falls short of the contrast gate. */
export async function compileFinish(source: TokenFile): Promise<Layer> {
  const layer = await compile(source, finishSchema);
  const shortfalls = measureContrast(layer.values).filter(({ passes }) => !passes);
  if (shortfalls.length > 0) throw new TokenError(source.file, shortfalls.map(describeShortfall));

  const own = new Set(listTokens(source.json).map(({ path }) => path));
  const { 'color.lit': light = '', 'material.tint': amount } = layer.values;
  const entries = Object.entries(layer.values)
    .filter(([path]) => !path.startsWith('texture.'))
    .map(([path, value]): [string, string] => [
      path,
      path.startsWith('art.') && !own.has(path) ? tint(value, light, Number(amount)) : value,
    ]);
  return { ...layer, values: { ...Object.fromEntries(entries), texture: textureImage(layer.values) } };
}

export function compileVolume(source: TokenFile): Promise<Layer> {
  return compile(source, volumeSchema);
}

export function compileScale(): Promise<Layer> {
  return compile({ name: 'scale', file: 'tokens/base/scale.tokens.json', json: scale }, scaleSchema);
}

import { scaleTokens, volumeTokens } from '../generated/values.ts';
import { compileFinish, type Layer } from '../pipeline/compile.ts';
import { finishRule, motionRules, volumeRule } from '../pipeline/css.ts';
import { exportFileName, type Format } from '../pipeline/format-names.ts';
import { exportFinish } from '../pipeline/formats.ts';
import { finishSchema } from '../pipeline/schema.ts';
import { formatTokens, isObject, listTokens, type TokenFile } from '../pipeline/source.ts';

export interface FinishFiles {
  layer: Layer;
  tokens: string;
  css: string;
  /** Those two and any exports, by file name. */
  files: Map<string, string>;
}

/** A finish file is known by its mark or, where an editor dropped that, by the names of its colours. */
export function isFinishFile(json: unknown): boolean {
  if (!isObject(json)) return false;
  if (isObject(json.$extensions) && 'detent' in json.$extensions) return true;
  const paths = listTokens(json.color, 'color').map(({ path }) => path);
  const known = paths.filter((path) => finishSchema.has(path));
  return known.some((path) => path.startsWith('color.case-')) && known.length > paths.length / 2;
}

/** The stylesheet carries the volumes too, so that it works as the only one on a page. */
export async function buildFinishFiles(
  source: TokenFile,
  formats: readonly Format[] = [],
): Promise<FinishFiles> {
  const layer = await compileFinish(source);
  const volumes = Object.entries(volumeTokens).map(([name, values]) => ({ name, values }));
  const tokens = formatTokens(source.json);
  const css = [finishRule(layer), ...volumes.map(volumeRule), ...motionRules].join('\n');
  const files = new Map([
    [`${layer.name}.tokens.json`, tokens],
    [`${layer.name}.css`, css],
  ]);
  const scale = { name: 'scale', values: scaleTokens };
  for (const format of formats)
    files.set(exportFileName(layer.name, format), await exportFinish(layer, format, volumes, scale));
  return { layer, tokens, css, files };
}

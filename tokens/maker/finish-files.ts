import { volumeTokens } from '../generated/values.ts';
import { compileFinish, type Layer } from '../pipeline/compile.ts';
import { finishRule, motionRules, volumeRule } from '../pipeline/css.ts';
import { finishSchema } from '../pipeline/schema.ts';
import { isObject, listTokens, type TokenFile } from '../pipeline/source.ts';

export interface FinishFiles {
  layer: Layer;
  tokens: string;
  css: string;
}

/** A finish file is known by its mark or, where an editor dropped that, by the names of its colours. */
export function isFinishFile(json: unknown): boolean {
  if (!isObject(json)) return false;
  if (isObject(json.$extensions) && 'detent' in json.$extensions) return true;
  const paths = listTokens(json.color, 'color').map(({ path }) => path);
  const known = paths.filter((path) => finishSchema.has(path));
  return known.some((path) => path.startsWith('color.case-')) && known.length > paths.length / 2;
}

/** Keeps a colour on one line, as in the finishes that ship, so that the file is easy to edit. */
function formatTokens(json: unknown): string {
  const oneLine = (text: string): string => text.replace(/\n\s*/g, ' ').replace('[ ', '[').replace(' ]', ']');
  const text = JSON.stringify(json, null, 2)
    .replace(/(?<="\$value": )\{\n[^{}]*\n\s*\}/g, oneLine)
    .replace(/\{\n\s*"\$value": [\d.]+\n\s*\}/g, oneLine);
  return `${text}\n`;
}

/** The stylesheet carries the volumes too, so that it works as the only one on a page. */
export async function buildFinishFiles(source: TokenFile): Promise<FinishFiles> {
  const layer = await compileFinish(source);
  const volumes = Object.entries(volumeTokens).map(([name, values]) => volumeRule({ name, values }));
  return {
    layer,
    tokens: formatTokens(source.json),
    css: [finishRule(layer), ...volumes, ...motionRules].join('\n'),
  };
}

import { isObject } from '../../pipeline/source.ts';
import { figmaVariables } from './figma.ts';
import { splitByMode, type TokenExport } from './model.ts';
import { studioExport } from './studio.ts';
import { treeTokens } from './tree.ts';

export function readExport(json: unknown): TokenExport {
  const variables = figmaVariables(json);
  if (variables.length > 0) return splitByMode(variables);
  if (!isObject(json)) return splitByMode(treeTokens(json));

  // Figma writes one file for each mode, and names the mode in it.
  const mode = isObject(json.$extensions) ? json.$extensions['com.figma.modeName'] : undefined;
  if (typeof mode === 'string') return splitByMode(treeTokens(json).map((token) => ({ ...token, mode })));
  return studioExport(json) ?? splitByMode(treeTokens(json));
}

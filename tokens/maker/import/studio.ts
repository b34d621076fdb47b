/** Tokens Studio's single file: every top-level key is a set, whose name is no part of a token's path. */
import { isObject } from '../../pipeline/source.ts';
import {
  themeOfSet,
  tokenSet,
  wordsOf,
  type ExportedToken,
  type Theme,
  type TokenExport,
  type TokenSet,
} from './model.ts';
import { treeTokens } from './tree.ts';

type Node = Record<string, unknown>;

/** A file with no `$metadata` gives itself away by references that leave out the top level. */
function referencesSkipTopLevel(sets: TokenSet[]): boolean {
  const targets = new Map<string, number>();
  for (const { tokens } of sets) {
    for (const { value } of tokens.values()) {
      const reference = typeof value === 'string' ? /(?:\{|^\$)([^{}]+)/.exec(value)?.[1] : undefined;
      const path = reference?.replace(/\.value$/, '');
      if (path) targets.set(path, (targets.get(path) ?? 0) + 1);
    }
  }
  if (targets.size === 0) return false;
  const byName = new Map(sets.map(({ name, tokens }) => [name, tokens]));
  const isLong = (path: string): boolean => {
    const [name = '', ...rest] = path.split('.');
    return byName.get(name)?.has(rest.join('.')) ?? false;
  };
  const uses = (paths: Iterable<string>): number =>
    [...new Set(paths)].reduce((sum, path) => sum + (targets.get(path) ?? 0), 0);
  const short = sets.flatMap(({ tokens }) => [...tokens.keys()].filter((path) => targets.has(path)));
  return uses(short) > uses([...targets.keys()].filter(isLong));
}

/** Here the sets make the themes, so a token that also lists modes keeps the value that it is written with. */
function setOf(name: string, tree: unknown): TokenSet {
  const asWritten = (token: ExportedToken): ExportedToken =>
    token.mode === undefined ? token : { ...token, value: token.node?.$value ?? token.node?.value };
  return tokenSet(name, treeTokens(tree).map(asWritten));
}

function declaredThemes(list: unknown): Theme[] {
  return (Array.isArray(list) ? list : []).filter(isObject).map(({ name, group, selectedTokenSets }) => ({
    name: String(name),
    group: typeof group === 'string' ? group : '',
    sets: new Map(
      Object.entries(isObject(selectedTokenSets) ? selectedTokenSets : {}).filter(
        (entry): entry is [string, 'source' | 'enabled'] => entry[1] === 'source' || entry[1] === 'enabled',
      ),
    ),
  }));
}

/** Themes are a paid feature, so many files have only sets called light and dark. Those are alternatives. */
function impliedThemes(sets: TokenSet[]): Theme[] {
  const themes = ['light', 'dark'].map((name): Theme => {
    const named = sets.filter((set) => wordsOf(set.name).includes(name));
    return { name, group: '', sets: new Map(named.flatMap((set) => [...themeOfSet(set.name).sets])) };
  });
  const [, dark] = themes;
  return dark?.sets.size ? themes : [];
}

/** Nothing for a file that is not divided into sets. */
export function studioExport(json: Node): TokenExport | undefined {
  const { values, $metadata, $themes } = json;
  const isEarlyFormat =
    isObject(values) && ('usedTokenSet' in json || 'updatedAt' in json || '$themes' in json);
  const trees = Object.entries(isEarlyFormat ? values : json).filter(
    ([name, tree]) => !name.startsWith('$') && typeof tree === 'object',
  );
  const order: unknown[] =
    isObject($metadata) && Array.isArray($metadata.tokenSetOrder) ? $metadata.tokenSetOrder : [];
  const sets = trees
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([name, tree]) => setOf(name, tree));

  const themes = declaredThemes($themes);
  const isDeclared = sets.some(
    ({ name }) => order.includes(name) || themes.some((theme) => theme.sets.has(name)),
  );
  if (!isEarlyFormat && !isDeclared && !referencesSkipTopLevel(sets)) return undefined;
  return { sets, themes: themes.length > 0 ? themes : impliedThemes(sets) };
}

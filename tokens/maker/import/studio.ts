/** Tokens Studio: every top-level key is a set, whose name is no part of a token's path. */
import { sort } from 'd3-array';
import { isObject } from '../../pipeline/source.ts';
import { fieldsOf, membersOf, priorities, themeOf, wordsOf } from './model.ts';
import type { Node, Theme, Token, TokenExport } from './model.ts';
import { treeTokens } from './tree.ts';

/** A file with no `$metadata` gives itself away by references that leave out the top level. */
function referencesSkipTopLevel(tokens: Token[]): boolean {
  const targets = tokens.flatMap(({ value }) =>
    typeof value === 'string' ? (/(?:\{|^\$)([^{}]+)/.exec(value)?.[1]?.replace(/\.value$/, '') ?? []) : [],
  );
  const hits = (paths: Set<string>): number => targets.filter((target) => paths.has(target)).length;
  const short = new Set(tokens.map(({ path }) => path));
  return hits(short) > hits(new Set(tokens.map(({ set, path }) => `${set}.${path}`)));
}

/** Here the sets make the themes, so a token that also lists modes keeps the value that it is written with. */
function tokensOfSet([set, tree]: [string, unknown]): Token[] {
  const tokens = treeTokens(tree).map(({ mode, value, ...token }) => {
    const written = mode === undefined ? value : (token.node?.$value ?? token.node?.value);
    return [token.path, { ...token, set, value: written }] as const;
  });
  return [...new Map(tokens).values()];
}

function declaredTheme({ name, group, selectedTokenSets }: Node): Theme {
  const sets = Object.entries(fieldsOf(selectedTokenSets)).flatMap(([set, use]) =>
    use === 'source' || use === 'enabled' ? [[set, priorities[use]] as const] : [],
  );
  return { name: String(name), group: typeof group === 'string' ? group : '', sets: new Map(sets) };
}

/** Themes are a paid feature, so many files have only sets called light and dark. Those are alternatives. */
function impliedThemes(sets: string[]): Theme[] {
  const called = (name: string): string[] => sets.filter((set) => wordsOf(set).includes(name));
  return called('dark').length > 0 ? ['light', 'dark'].map((name) => themeOf(name, '', called(name))) : [];
}

/** Nothing for a file that is not divided into sets. */
export function studioExport(json: Node): TokenExport | undefined {
  const isEarlyFormat =
    isObject(json.values) && ['usedTokenSet', 'updatedAt', '$themes'].some((key) => key in json);
  const trees = Object.entries(isEarlyFormat ? fieldsOf(json.values) : json).filter(
    ([name, tree]) => !name.startsWith('$') && typeof tree === 'object',
  );
  const order = [fieldsOf(json.$metadata).tokenSetOrder].flat();
  const tokens = sort(trees, ([name]) => order.indexOf(name)).flatMap(tokensOfSet);
  const sets = trees.map(([name]) => name);
  const themes = membersOf(json.$themes).map(declaredTheme);
  const isDeclared = sets.some((set) => order.includes(set) || themes.some((theme) => theme.sets.has(set)));
  if (!isEarlyFormat && !isDeclared && !referencesSkipTopLevel(tokens)) return undefined;
  return { tokens, sets, themes: themes.length > 0 ? themes : impliedThemes(sets) };
}

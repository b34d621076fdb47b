/** Files that nothing puts in order, as in a Style Dictionary source tree. Each is a set. */
import { relative } from 'pathe';
import type { TokenDocument } from './document.ts';
import { figmaVariables } from './figma.ts';
import {
  splitByMode,
  tokenSet,
  type ExportedToken,
  type Theme,
  type TokenExport,
  type TokenSet,
} from './model.ts';
import { treeTokens } from './tree.ts';

function tokensOf({ json, stylesheet }: TokenDocument): ExportedToken[] {
  const variables = stylesheet?.tokens ?? figmaVariables(json);
  return variables.length > 0 || stylesheet ? variables : treeTokens(json);
}

/** Joins the lists that share a member. */
function joined<T>(lists: Iterable<T[]>): T[][] {
  const groups = new Map<T, T[]>();
  for (const list of lists) {
    const group = [...new Set([...new Set(list.map((member) => groups.get(member) ?? [member]))].flat())];
    for (const member of group) groups.set(member, group);
  }
  return [...new Set(groups.values())];
}

/** The groups of sets that give one token different values. */
function rivalries(sets: readonly TokenSet[]): TokenSet[][] {
  const holders = new Map<string, TokenSet[]>();
  for (const set of sets) {
    for (const path of set.tokens.keys()) holders.set(path, [...(holders.get(path) ?? []), set]);
  }
  const differ = ([path, held]: [string, TokenSet[]]): boolean =>
    held.length > 1 && new Set(held.map(({ tokens }) => JSON.stringify(tokens.get(path)?.value))).size > 1;
  return joined([...holders].filter(differ).map(([, held]) => held));
}

/** Rival files are themes, each named by what differs in its path. A theme falls back on its rivals. */
function rivalThemes(sets: readonly TokenSet[]): Theme[] {
  const steps = ({ name }: TokenSet): string[] => [...new Set(name.split(/[/._-]/))];
  const named = rivalries(sets).map((rivals) =>
    rivals.map((set) => {
      const own = steps(set).filter((step) => !rivals.every((rival) => steps(rival).includes(step)));
      return { set: set.name, theme: own.join('-') || 'default' };
    }),
  );
  return joined(named.map((rivals) => rivals.map(({ theme }) => theme))).flatMap((names, index) => {
    const members = named.flat().filter(({ theme }) => names.includes(theme));
    return names.map((name) => ({
      name,
      group: `#${index}`,
      sets: new Map(members.map(({ set, theme }) => [set, theme === name ? 'enabled' : 'source'] as const)),
    }));
  });
}

/** What CSS gives outside any theme is its light theme. */
function withLight({ sets, themes }: TokenExport): TokenExport {
  if (themes.some(({ name }) => name === 'light')) return { sets, themes };
  const named = themes.filter((theme) => theme.sets.size > 0);
  return { sets, themes: [{ name: 'light', group: '', sets: new Map() }, ...named] };
}

/** Stylesheets in the order of their cascade. */
export function readCascade(documents: readonly TokenDocument[]): TokenExport {
  return withLight(splitByMode(documents.flatMap(tokensOf)));
}

export function readSourceTree(root: string, documents: readonly TokenDocument[]): TokenExport {
  const files = documents.map((document) => ({ file: document.file, tokens: tokensOf(document) }));
  const plain = files.map(({ file, tokens }) => {
    const name = relative(root, file).replace(/(\.tokens)?\.\w+$/, '');
    return {
      ...tokenSet(
        name,
        tokens.filter(({ mode }) => mode === undefined),
      ),
      file,
    };
  });
  // Where a theme lacks a token, the last of its rivals gives it, which should be the plainest.
  const plainness = ({ name }: TokenSet): number =>
    /\b(base|core|globals?|default)\b/i.test(name) && !/dark/i.test(name) ? 2 : Number(!/dark/i.test(name));
  plain.sort((a, b) => plainness(a) - plainness(b));
  const modes = documents.some(({ stylesheet }) => stylesheet)
    ? readCascade(documents)
    : splitByMode(files.flatMap(({ tokens }) => tokens));
  return {
    sets: [...plain, ...modes.sets.filter(({ name }) => name !== '')],
    themes: [...rivalThemes(plain), ...modes.themes],
  };
}

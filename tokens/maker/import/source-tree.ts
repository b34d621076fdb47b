/** Files that nothing puts in order, as in a Style Dictionary source tree. Each is a set. */
import { difference, group, intersection, sort, union } from 'd3-array';
import { relative } from 'pathe';
import { readCascade } from './css.ts';
import type { TokenDocument } from './document.ts';
import { figmaVariables } from './figma.ts';
import { priorities, splitByMode, type Theme, type Token, type TokenExport } from './model.ts';
import { treeTokens } from './tree.ts';

/** Joins the lists that share a member. */
function joined(lists: string[][]): string[][] {
  const groups = new Map<string, string[]>();
  for (const list of lists) {
    const members = [...union(...new Set(list.map((member) => groups.get(member) ?? [member])))];
    for (const member of members) groups.set(member, members);
  }
  return [...new Set(groups.values())];
}

/** Files that give one token different values are themes, named by what differs in their paths. */
function rivalThemes(tokens: Token[]): Theme[] {
  const disputed = [...group(tokens, ({ path }) => path).values()]
    .filter((held) => new Set(held.map(({ value }) => JSON.stringify(value))).size > 1)
    .map((held) => held.map(({ set = '' }) => set));
  const steps = (set: string): string[] => set.split(/[/._-]/);
  const named = joined(disputed)
    .filter(({ length }) => length > 1)
    .map((sets) => {
      const shared = intersection(...sets.map(steps));
      return sets.map((set) => ({ set, theme: [...difference(steps(set), shared)].join('-') || 'default' }));
    });
  return joined(named.map((rivals) => rivals.map(({ theme }) => theme))).flatMap((names, index) => {
    const rivals = named.flat().filter(({ theme }) => names.includes(theme));
    // A theme falls back on its rivals.
    const setsOf = (name: string): Theme['sets'] =>
      new Map(rivals.map(({ set, theme }) => [set, priorities[theme === name ? 'enabled' : 'source']]));
    return names.map((name) => ({ name, group: `#${index}`, sets: setsOf(name) }));
  });
}

/** Where a theme lacks a token, the last of its rivals gives it, which should be the plainest. */
const plainness = ({ set = '' }: Token): number =>
  /dark/i.test(set) ? 0 : /\b(base|core|globals?|default)\b/i.test(set) ? 2 : 1;

export function readSourceTree(root: string, documents: readonly TokenDocument[]): TokenExport {
  const listed = documents.flatMap(({ file, json, properties }) => {
    const set = relative(root, file).replace(/(\.tokens)?\.\w+$/, '');
    return (properties ?? figmaVariables(json) ?? treeTokens(json)).map((token) => ({ ...token, set, file }));
  });
  const split = documents.some(({ properties }) => properties) ? readCascade : splitByMode;
  const merged = split(sort(listed, (token) => (token.mode === undefined ? plainness(token) : 3)));
  const rivals = rivalThemes(merged.tokens.filter(({ mode }) => mode === undefined));
  return { ...merged, themes: [...rivals, ...merged.themes] };
}

/** Which set a path is read from. Themes are tried only where they could change the answer. */
import { greatest, group, groups, max } from 'd3-array';
import { differenceBy, uniqBy } from 'es-toolkit';
import { priorities, spelling, type Source, type Theme, type Token } from './model.ts';

export interface Index extends Source {
  byPath: Map<string, Token[]>;
  /** By the name of its set and then its path, as some references are written. */
  byLongPath: Map<string, Token>;
  /** For `var()`: a build writes the token `color.blue.600` as `--color-blue-600`. */
  pathBySpelling: Map<string, string>;
}

export function indexOf(source: Source): Index {
  const byPath = group(source.tokens, ({ path }) => path);
  const inSets = source.tokens.flatMap((token) =>
    token.set ? { ...token, path: `${token.set}.${token.path}` } : [],
  );
  const byLongPath = new Map(inSets.map((token) => [token.path, token]));
  const pathBySpelling = new Map([...byPath.keys()].map((path) => [spelling(path), path]));
  return { ...source, byPath, byLongPath, pathBySpelling };
}

/** The value depends on which of these themes is chosen. */
export class Undecided extends Error {
  themes: Theme[] = [];
}

export function tokenAt(
  { byPath, themes }: Index,
  path: string,
  chosen: readonly Theme[],
): Token | undefined {
  const open = differenceBy(themes, chosen, (theme) => theme.group);
  const priorityOf = ({ set }: Token): number | undefined =>
    max([...chosen, ...open], ({ sets }) => sets.get(set)) ??
    (themes.some(({ sets }) => sets.has(set)) ? undefined : priorities.plain);
  const latest = uniqBy(byPath.get(path)?.toReversed() ?? [], ({ set }) => set);
  const usable = latest.filter((token) => priorityOf(token) !== undefined);
  const decider = usable.length > 1 && greatest(open, ({ sets }) => max(usable, ({ set }) => sets.get(set)));
  if (!decider) return greatest(usable, priorityOf);
  throw Object.assign(new Undecided(), { themes: open.filter((theme) => theme.group === decider.group) });
}

const fullName = (theme: Theme): string => (theme.group ? `${theme.group}/${theme.name}` : theme.name);

/** What to pass to `--theme` for this theme and no other. */
export function themeLabel(theme: Theme, all: readonly Theme[]): string {
  return all.some((other) => other !== theme && other.name === theme.name) ? fullName(theme) : theme.name;
}

/** The themes that a name means: those with that whole name, or else those with it as part of their name. */
export function themesNamed(name: string, themes: readonly Theme[]): Theme[] {
  const inEachGroup = (...tests: ((theme: Theme) => boolean)[]): Theme[] =>
    groups(themes, (theme) => theme.group).flatMap(
      ([, members]) => tests.map((test) => members.filter(test)).find(({ length }) => length > 0) ?? [],
    );
  const whole = inEachGroup(
    (theme) => theme.name === name || fullName(theme) === name,
    (theme) => [theme.name, fullName(theme)].some((each) => spelling(each) === spelling(name)),
    // So "dark" also picks "Dark mode" in another collection.
    (theme) => spelling(theme.name).replace(/(mode|theme) $/, '') === spelling(name),
  );
  if (whole.length > 0) return whole;
  return inEachGroup(
    (theme) => spelling(theme.name).includes(spelling(name)),
    (theme) => spelling(fullName(theme)).includes(spelling(name)),
  );
}

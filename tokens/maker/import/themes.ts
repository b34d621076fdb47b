/** Which set a path is read from. Themes are tried only where they could change the answer. */
import { spelling, type Theme, type TokenExport, type TokenSet } from './model.ts';

/** Either the set that holds a path, if one does, or the themes between which that depends. */
export type Holder = { set: TokenSet | undefined } | { dependsOn: Theme[] };

const ranks = { unused: 0, unmentioned: 1, source: 2, enabled: 3 };

/** Kept, because every lookup of every token asks. */
const mentions = new WeakMap<readonly Theme[], Set<string>>();

function setsInThemes(themes: readonly Theme[]): Set<string> {
  const names = mentions.get(themes) ?? new Set(themes.flatMap(({ sets }) => [...sets.keys()]));
  mentions.set(themes, names);
  return names;
}

export function holderOf({ sets, themes }: TokenExport, path: string, chosen: readonly Theme[]): Holder {
  const holders = sets.filter(({ tokens }) => tokens.has(path));
  const settled = new Set(chosen.map(({ group }) => group));
  const open = themes.filter(({ group }) => !settled.has(group));
  const possible = [...chosen, ...open];
  const rankOf = ({ name, isAlwaysOn }: TokenSet): number => {
    if (isAlwaysOn || possible.some((theme) => theme.sets.get(name) === 'enabled')) return ranks.enabled;
    if (possible.some((theme) => theme.sets.has(name))) return ranks.source;
    return setsInThemes(themes).has(name) ? ranks.unused : ranks.unmentioned;
  };
  const usable = holders
    .map((set) => ({ set, rank: rankOf(set) }))
    .filter(({ rank }) => rank > ranks.unused)
    .sort((a, b) => a.rank - b.rank)
    .map(({ set }) => set);
  if (usable.length < 2) return { set: usable[0] };

  for (const use of ['enabled', 'source']) {
    const decider = open.find((theme) => usable.some(({ name }) => theme.sets.get(name) === use));
    if (decider) return { dependsOn: open.filter(({ group }) => group === decider.group) };
  }
  return { set: usable.at(-1) };
}

const fullName = ({ group, name }: Theme): string => (group ? `${group}/${name}` : name);

/** What to pass to `--theme` for this theme and no other. */
export function themeLabel(theme: Theme, all: readonly Theme[]): string {
  return all.some((other) => other !== theme && other.name === theme.name) ? fullName(theme) : theme.name;
}

/** The themes that a name means: those with that whole name, or else those with it as part of their name. */
export function themesNamed(name: string, themes: readonly Theme[]): Theme[] {
  // So "dark" also picks "Dark mode" in another collection.
  const plain = (text: string): string => spelling(text).replace(/ (mode|theme)(?= $)/, '');
  const inEachGroup = (...tests: ((theme: Theme) => boolean)[]): Theme[] =>
    [...new Set(themes.map(({ group }) => group))].flatMap((group) => {
      const members = themes.filter((theme) => theme.group === group);
      return tests.map((test) => members.filter(test)).find((found) => found.length > 0) ?? [];
    });
  const whole = inEachGroup(
    (theme) => theme.name === name || fullName(theme) === name,
    (theme) => [theme.name, fullName(theme)].some((each) => spelling(each) === spelling(name)),
    (theme) => plain(theme.name) === plain(name),
  );
  const hasPart = (text: string): boolean => spelling(text).includes(spelling(name));
  return whole.length > 0
    ? whole
    : inEachGroup(
        (theme) => hasPart(theme.name),
        (theme) => hasPart(fullName(theme)),
      );
}

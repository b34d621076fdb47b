/** What every kind of export is read into: sets of tokens, and themes that switch sets on. */

export interface ExportedToken {
  path: string;
  value: unknown;
  /** In lower case. Many files give none. */
  type?: string;
  /** The token's own object in the file, which holds any modifier. */
  node?: Record<string, unknown>;
  /** For a file that gives a token one value in each mode. */
  mode?: string;
  /** The collection whose modes those are. */
  collection?: string;
}

export interface TokenSet {
  name: string;
  tokens: ReadonlyMap<string, ExportedToken>;
  /** Where a set is one file of several. */
  file?: string;
  /** It is enabled in every theme, so only its place in the order counts. */
  isAlwaysOn?: boolean;
}

export interface Theme {
  name: string;
  /** The themes of one group are alternatives, and combine with those of other groups. */
  group: string;
  /** An enabled set overrides one that is only a source for references. */
  sets: ReadonlyMap<string, 'source' | 'enabled'>;
  /** The file says to use it unless another of its group is asked for. */
  isDefault?: boolean;
}

export interface TokenExport {
  /** Where two sets stand equal, the later wins. */
  sets: TokenSet[];
  themes: Theme[];
}

export function tokenSet(name: string, tokens: readonly ExportedToken[]): TokenSet {
  const byPath = new Map<string, ExportedToken>();
  for (const token of tokens) byPath.set(token.path, token);
  return { name, tokens: byPath };
}

export function themeOfSet(set: string, name = set, group = ''): Theme {
  return { name, group, sets: new Map([[set, 'enabled']]) };
}

/** Whether a token's own value is that of none of its modes, and so would be lost without a theme of its own. */
function hasOwnDefault(plain: TokenSet | undefined, modes: readonly TokenSet[]): boolean {
  const valueIn = (set: TokenSet | undefined, path: string): string | undefined =>
    JSON.stringify(set?.tokens.get(path)?.value);
  const isOwn = (path: string): boolean =>
    !modes.some((mode) => !mode.tokens.has(path) || valueIn(mode, path) === valueIn(plain, path));
  return [...(modes[0]?.tokens.keys() ?? [])].some((path) => plain?.tokens.has(path) && isOwn(path));
}

/** Makes a set and a theme of each mode. */
export function splitByMode(tokens: readonly ExportedToken[]): TokenExport {
  const members = new Map<string, ExportedToken[]>();
  const themes: Theme[] = [];
  for (const token of tokens) {
    const { mode, collection = '' } = token;
    const name = mode === undefined ? '' : `${collection}/${mode}`;
    if (!members.has(name)) {
      members.set(name, []);
      if (mode !== undefined) themes.push(themeOfSet(name, mode, collection));
    }
    members.get(name)?.push(token);
  }
  const sets = [...members].map(([name, list]) => tokenSet(name, list));
  const plain = sets.find(({ name }) => name === '');
  const modes = sets.filter((set) => set !== plain);
  if (!members.has('/default') && hasOwnDefault(plain, modes))
    themes.unshift({ name: 'default', group: '', sets: new Map() });
  return { sets, themes };
}

/** The steps of a JSON pointer, without any file before its `#`. */
export function pointerPath(pointer: string): string[] {
  const steps = pointer
    .replace(/^[^#]*#/, '')
    .split('/')
    .filter(Boolean);
  return steps.map((step) => step.replaceAll('%20', ' ').replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The words of a name in any convention: `colorBrand-500` and `Color/Brand 500` have the same three. */
export function wordsOf(name: string): string[] {
  const spaced = name.normalize().replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** Those words, with a space on each side of each, so that `includes` matches only whole ones. */
export function spelling(name: string): string {
  return ` ${wordsOf(name).join(' ')} `;
}

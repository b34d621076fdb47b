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
}

export interface Theme {
  name: string;
  /** The themes of one group are alternatives, and combine with those of other groups. */
  group: string;
  /** An enabled set overrides one that is only a source for references. */
  sets: ReadonlyMap<string, 'source' | 'enabled'>;
}

export interface TokenExport {
  /** Where two sets stand equal, the later wins. */
  sets: TokenSet[];
  themes: Theme[];
}

export function tokenSet(name: string, tokens: readonly ExportedToken[]): TokenSet {
  return { name, tokens: new Map(tokens.map((token) => [token.path, token])) };
}

export function themeOfSet(set: string, name = set, group = ''): Theme {
  return { name, group, sets: new Map([[set, 'enabled']]) };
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
  return { sets: [...members].map(([name, list]) => tokenSet(name, list)), themes };
}

/** The words of a name in any convention: `colorBrand-500` and `Color/Brand 500` have the same three. */
export function wordsOf(name: string): string[] {
  const spaced = name.normalize().replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** The one shape that every file and folder is read into: tokens in sets, and themes that switch sets on. */
import { subpathFragment } from '@terrazzo/json-schema-tools';
import { uniq, uniqBy } from 'es-toolkit';
import { isObject } from '../../pipeline/source.ts';

export type Node = Record<string, unknown>;

export interface Token {
  path: string;
  value: unknown;
  /** In lower case. Many files give none. */
  type?: string;
  /** The token's own object in the file, which holds any modifier. */
  node?: Node;
  /** For a token that has one value in each mode of a collection. */
  mode?: string;
  collection?: string;
  set?: string;
  file?: string;
}

/** An enabled set overrides one that is only a source for references. Between equals, the later token wins. */
export const priorities = { plain: 0, source: 1, enabled: 2 };

export interface Theme {
  name: string;
  /** The themes of one group are alternatives, and combine with those of other groups. */
  group: string;
  /** The priority of each set that it uses. A set that no theme uses is always on, and plain. */
  sets: ReadonlyMap<Token['set'], number>;
  /** The file says to use it unless another of its group is asked for. */
  isDefault?: boolean;
}

export interface TokenExport {
  tokens: Token[];
  themes: Theme[];
  /** The names of its sets, where some may be empty. */
  sets?: string[];
  isStylesheet?: boolean;
}

export interface Source extends TokenExport {
  /** The file or folder, for messages. */
  name: string;
  /** The data of a single file. */
  json?: unknown;
}

export const filesOf = ({ tokens }: Source): string[] => uniq(tokens.flatMap(({ file }) => file ?? []));

export function themeOf(name: string, group: string, sets: Token['set'][]): Theme {
  return { name, group, sets: new Map(sets.map((set) => [set, priorities.enabled])) };
}

/** Makes a set and a theme of each mode. */
export function splitByMode(list: readonly Token[]): TokenExport {
  const tokens = list.map((token) =>
    token.mode === undefined ? token : { ...token, set: `${token.collection ?? ''}/${token.mode}` },
  );
  const themes = uniqBy(tokens, ({ set }) => set).flatMap(({ mode, collection = '', set }) =>
    mode === undefined ? [] : themeOf(mode, collection, [set]),
  );
  return { tokens, themes };
}

/** Other tools' files can hold anything anywhere. What is not an object has no fields. */
export const fieldsOf = (value: unknown): Node => (isObject(value) ? value : {});

/** The objects in a list, or in a table by id. */
export const membersOf = (list: unknown): Node[] => Object.values(list ?? {}).filter(isObject);

/** The steps of a JSON pointer, without any file before its `#`. */
export const pointerPath = (pointer: string): string[] =>
  subpathFragment(pointer.replace(/^[^#]*#/, '').replaceAll('%20', ' ')) ?? [];

/** The words of a name in any convention: `colorBrand-500` and `Color/Brand 500` have the same three. */
export function wordsOf(name: string): string[] {
  const spaced = name.normalize().replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** Those words, with a space on each side of each, so that `includes` matches only whole ones. */
export const spelling = (name: string): string => ` ${wordsOf(name).join(' ')} `;

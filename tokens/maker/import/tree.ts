/** Finds the tokens in nested groups: DTCG, Style Dictionary, one Tokens Studio set, or bare values. */
import { isEqual } from 'es-toolkit';
import { list } from 'postcss';
import { readColor } from '../../pipeline/color.ts';
import { isObject } from '../../pipeline/source.ts';
import { fieldsOf, type Node, type Token } from './model.ts';

/** What tools keep beside a token's value. Anything else in a token is a token nested in it. */
const metadata = /^(value|type|name|description|comment|original|attributes|extensions|modify|path|actions)$/;
const schemeNames = /^[_$]?(light|dark|base|default)$/i;

function isColorObject(node: Node): boolean {
  const hasChannels = Array.isArray(node.components ?? node.channels);
  return hasChannels || (('r' in node || 'h' in node || 'hex' in node) && readColor(node) !== undefined);
}

/** A group may have a member that is itself called `value`. */
function isToken(node: Node): boolean {
  const inner = fieldsOf(node.value);
  return '$value' in node || '$ref' in node || ('value' in node && !('value' in inner || '$value' in inner));
}

/** A value that is one colour for each mode. */
function modesIn(value: unknown, type: string | undefined): Node | undefined {
  const pair = typeof value === 'string' && /^light-dark\((.*)\)$/is.exec(value)?.[1];
  if (pair) return { light: list.comma(pair)[0], dark: list.comma(pair)[1] };
  if (!isObject(value) || isColorObject(value)) return undefined;
  if ('$ref' in value || 'colorSpace' in value || ('color' in value && 'opacity' in value)) return undefined;
  const isByScheme = type === undefined && Object.keys(value).every((key) => schemeNames.test(key));
  return type === 'color' || isByScheme ? value : undefined;
}

/** Values for other modes, in an extension or beside the value. If none is the value, it has a mode too. */
function modesBeside({ $extensions, $dark }: Node, value: unknown): Node {
  const listed = fieldsOf(fieldsOf($extensions).mode ?? fieldsOf($extensions).modes);
  const modes = Object.keys(listed).length > 0 || $dark === undefined ? listed : { dark: $dark };
  const isCovered = 'default' in modes || Object.values(modes).some((each) => isEqual(each, value));
  return isCovered || Object.keys(modes).length === 0 ? modes : { default: value, ...modes };
}

export function tokensAt(node: Node, path: string, type?: string): Token[] {
  const value = '$ref' in node ? { $ref: node.$ref } : (node.$value ?? node.value);
  const token = { path, type, node, value };
  const inside = modesIn(value, type);
  const modes = Object.entries(inside ?? modesBeside(node, value));
  return [...(inside ? [] : [token]), ...modes.map(([mode, each]) => ({ ...token, mode, value: each }))];
}

/** Spectrum keeps a token's modes under `sets`. Each can still be named by its whole path, but is never offered. */
function tokensInSets({ sets }: Node, path: string, type?: string): Token[] | undefined {
  const modes = Object.entries(fieldsOf(sets));
  if (modes.length === 0 || !modes.every(([, each]) => 'value' in fieldsOf(each))) return undefined;
  const collection = 'desktop' in fieldsOf(sets) ? 'scale' : 'scheme';
  return modes.flatMap(([mode, each]) => [
    { path, type, mode, collection, value: fieldsOf(each).value },
    { path: `${path}.sets.${mode}`, type: 'hidden', value: fieldsOf(each).value },
  ]);
}

export function treeTokens(node: unknown, path = '', inherited?: string): Token[] {
  const below = (key: string): string => (path ? `${path}.${key}` : key);
  if (Array.isArray(node))
    return node.flatMap((item, index) => {
      const { name } = fieldsOf(item);
      return treeTokens(
        item,
        below(typeof name === 'string' ? name.replaceAll('/', '.') : `${index}`),
        inherited,
      );
    });
  if (!isObject(node) || (!isToken(node) && isColorObject(node)))
    return [{ path, value: node, type: inherited }];

  // Only DTCG hands a type down. In a group, a bare `type` is more likely to mean something else.
  const hasValue = isToken(node);
  const ownType = node.$type ?? (hasValue ? node.type : undefined);
  const type = typeof ownType === 'string' ? ownType.toLowerCase().replace('colour', 'color') : inherited;
  const inSets = '$schema' in node && path && tokensInSets(node, path, type);
  if (inSets) return inSets;
  const members = Object.entries(node).flatMap(([key, child]) => {
    if (key === '$root') return treeTokens(child, path, type);
    if (key === '$extends') return { path: below(key), value: child, type: 'group' };
    const isMember = hasValue
      ? isToken(fieldsOf(child)) && !metadata.test(key)
      : typeof child !== 'string' || !/^(name|type|description)$/.test(key);
    return isMember && !key.startsWith('$') ? treeTokens(child, below(key), type) : [];
  });
  return hasValue ? [...tokensAt(node, path, type), ...members] : members;
}

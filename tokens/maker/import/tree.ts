/** Finds the tokens in nested groups: DTCG, Style Dictionary, one Tokens Studio set, or bare values. */
import { readColor } from '../../pipeline/color.ts';
import { isObject } from '../../pipeline/source.ts';
import type { ExportedToken } from './model.ts';

type Node = Record<string, unknown>;

/** What tools keep beside a token's value. Anything else in a token is a token nested in it. */
const metadata = /^(value|type|name|description|comment|original|attributes|extensions|modify|path|actions)$/;

function isColorObject(node: Node): boolean {
  const hasChannels = Array.isArray(node.components ?? node.channels);
  return hasChannels || (('r' in node || 'h' in node || 'hex' in node) && readColor(node) !== undefined);
}

/** A group may have a member that is itself called `value`. */
function isToken(node: Node): boolean {
  if ('$value' in node || '$ref' in node) return true;
  return 'value' in node && !(isObject(node.value) && ('value' in node.value || '$value' in node.value));
}

function typeOf(node: Node, inherited: string | undefined): string | undefined {
  // Only DTCG hands a type down. In a group, a bare `type` is more likely to mean something else.
  const type = node.$type ?? (isToken(node) ? node.type : undefined);
  return typeof type === 'string' ? type.toLowerCase().replace('colour', 'color') : inherited;
}

const schemeNames = /^[_$]?(light|dark|base|default)$/i;

/** The two halves of `light-dark(a, b)`, either of which may hold commas of its own. */
function lightAndDark(value: string): Node | undefined {
  const inside = /^light-dark\((.*)\)$/is.exec(value)?.[1] ?? '';
  let depth = 0;
  const comma = inside.split('').findIndex((letter) => {
    depth += Number(letter === '(') - Number(letter === ')');
    return letter === ',' && depth === 0;
  });
  return comma < 0 ? undefined : { light: inside.slice(0, comma), dark: inside.slice(comma + 1) };
}

/** A value that is one colour for each mode. */
function modesIn(value: unknown, type: string | undefined): Node | undefined {
  if (typeof value === 'string') return lightAndDark(value);
  if (
    !isObject(value) ||
    isColorObject(value) ||
    ['$ref', 'colorSpace', 'opacity'].some((key) => key in value)
  )
    return undefined;
  const isByScheme = type === undefined && Object.keys(value).every((key) => schemeNames.test(key));
  return type === 'color' || isByScheme ? value : undefined;
}

/** Values for other modes, which tools put in an extension or beside the value. */
function modesBeside({ $extensions, $dark }: Node): Node | undefined {
  const modes = isObject($extensions) ? ($extensions.mode ?? $extensions.modes) : undefined;
  if (isObject(modes) && Object.keys(modes).length > 0) return modes;
  return $dark === undefined ? undefined : { dark: $dark };
}

export function tokensAt(node: Node, path: string, type: string | undefined): ExportedToken[] {
  const value = '$ref' in node ? { $ref: node.$ref } : (node.$value ?? node.value);
  const inside = modesIn(value, type);
  const modes = inside ?? modesBeside(node);
  if (!modes) return [{ path, type, node, value }];
  const byMode = Object.entries(modes).map(([mode, each]) => ({ path, type, node, mode, value: each }));
  return inside ? byMode : [{ path, type, node, value }, ...byMode];
}

function walk(node: unknown, path: string, inherited: string | undefined, found: ExportedToken[]): void {
  const below = (key: string): string => (path ? `${path}.${key}` : key);
  if (Array.isArray(node)) {
    for (const [index, item] of node.entries()) {
      const name =
        isObject(item) && typeof item.name === 'string' ? item.name.replaceAll('/', '.') : undefined;
      walk(item, below(name ?? String(index)), inherited, found);
    }
  } else if (!isObject(node) || (!isToken(node) && isColorObject(node))) {
    found.push({ path, value: node, type: inherited });
  } else {
    const type = typeOf(node, inherited);
    const hasValue = isToken(node);
    if (hasValue) for (const token of tokensAt(node, path, type)) found.push(token);
    for (const key of Object.keys(node)) {
      const child = node[key];
      const isMember = hasValue
        ? isObject(child) && isToken(child) && !metadata.test(key)
        : typeof child !== 'string' || !/^(name|type|description)$/.test(key);
      if (key === '$root') walk(child, path, type, found);
      else if (key === '$extends') found.push({ path: below(key), value: child, type: 'group' });
      else if (isMember && !key.startsWith('$')) walk(child, below(key), type, found);
    }
  }
}

export function treeTokens(json: unknown): ExportedToken[] {
  const found: ExportedToken[] = [];
  walk(json, '', undefined, found);
  return found;
}

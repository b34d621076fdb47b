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

/** A token's value in each mode, which tools put in an extension or in place of the value. */
function modesOf(node: Node, value: unknown, type: string | undefined): Node | undefined {
  const extension = isObject(node.$extensions)
    ? (node.$extensions.mode ?? node.$extensions.modes)
    : undefined;
  if (isObject(extension) && Object.keys(extension).length > 0) return extension;
  const isByMode = type === 'color' && isObject(value) && !isColorObject(value) && !('$ref' in value);
  return isByMode && !('colorSpace' in value) ? value : undefined;
}

function tokensAt(node: Node, path: string, type: string | undefined): ExportedToken[] {
  const value = '$ref' in node ? { $ref: node.$ref } : (node.$value ?? node.value);
  const modes = modesOf(node, value, type);
  const byMode = Object.entries(modes ?? {}).map(([mode, each]) => ({ path, type, node, mode, value: each }));
  return modes && modes === value ? byMode : [{ path, type, node, value }, ...byMode];
}

function* walk(node: unknown, path: string, inherited: string | undefined): Generator<ExportedToken> {
  const below = (key: string): string => (path ? `${path}.${key}` : key);
  if (Array.isArray(node)) {
    for (const [index, item] of node.entries()) {
      const name =
        isObject(item) && typeof item.name === 'string' ? item.name.replaceAll('/', '.') : undefined;
      yield* walk(item, below(name ?? String(index)), inherited);
    }
  } else if (!isObject(node) || (!isToken(node) && isColorObject(node))) {
    yield { path, value: node, type: inherited };
  } else {
    const type = typeOf(node, inherited);
    const hasValue = isToken(node);
    if (hasValue) yield* tokensAt(node, path, type);
    for (const [key, child] of Object.entries(node)) {
      const isMember = hasValue
        ? isObject(child) && isToken(child) && !metadata.test(key)
        : typeof child !== 'string' || !/^(name|type|description)$/.test(key);
      if (key === '$root') yield* walk(child, path, type);
      else if (key === '$extends') yield { path: below(key), value: child, type: 'group' };
      else if (isMember && !key.startsWith('$')) yield* walk(child, below(key), type);
    }
  }
}

export function treeTokens(json: unknown): ExportedToken[] {
  return [...walk(json, '', undefined)];
}

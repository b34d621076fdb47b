/** Figma variables in the shapes that its API and export plugins give. Its own export is plain DTCG. */
import { isObject } from '../../pipeline/source.ts';
import type { ExportedToken } from './model.ts';
import { treeTokens } from './tree.ts';

type Node = Record<string, unknown>;

interface Variable extends ExportedToken {
  id?: unknown;
  /** What the exporter resolved an alias to, for when it points into a library that is not in the file. */
  resolved?: unknown;
}

const text = (value: unknown): string => (typeof value === 'string' ? value : '');
const dotted = (name: unknown): string => text(name).replace(/\s*\/\s*/g, '.');
const typeOf = (node: Node): string | undefined =>
  text(node.resolvedType ?? node.type).toLowerCase() || undefined;

function members(list: unknown): Node[] {
  return Object.values(isObject(list) || Array.isArray(list) ? list : []).filter(isObject);
}

/** Every object with `key`, near enough to the top to be the file's structure and not a token's. */
function objectsWith(key: string, node: unknown, depth = 5): Node[] {
  if (isObject(node) && key in node) return [node];
  if (depth === 0 || typeof node !== 'object' || node === null || '$value' in node) return [];
  return Object.values(node).flatMap((child) => objectsWith(key, child, depth - 1));
}

/** The API's shape: each variable has `valuesByMode`, and collections name the modes. */
function variablesByModeId(json: unknown): Variable[] {
  const modes = new Map<unknown, { mode: string; collection: string }>();
  for (const { name, modes: list } of objectsWith('modes', json)) {
    const collection = text(name);
    for (const [key, mode] of Object.entries(list ?? {})) {
      if (isObject(mode)) modes.set(mode.modeId ?? mode.id ?? key, { mode: text(mode.name), collection });
      else modes.set(key, { mode: text(mode), collection });
    }
  }
  return objectsWith('valuesByMode', json).flatMap((node) =>
    Object.entries(node.valuesByMode ?? {}).map(([modeId, value]: [string, unknown]) => {
      const resolved = isObject(node.resolvedValuesByMode) ? node.resolvedValuesByMode[modeId] : undefined;
      return {
        ...(modes.get(modeId) ?? { mode: modeId, collection: text(node.variableCollectionId) }),
        id: node.id,
        path: dotted(node.name),
        type: typeOf(node),
        value,
        resolved: isObject(resolved) ? resolved.resolvedValue : undefined,
      };
    }),
  );
}

/** A list of collections, each with a list of modes, each with a list of variables. */
function variablesInModeLists(json: unknown): Variable[] {
  return objectsWith('modes', json).flatMap(({ name, modes }) =>
    members(modes).flatMap((mode) =>
      (Array.isArray(mode.variables) ? members(mode.variables) : []).map((node) => ({
        collection: text(name),
        mode: text(mode.name),
        path: dotted(node.name),
        type: typeOf(node),
        value: node.value,
      })),
    ),
  );
}

/** `{ Collection: { modes: { Light: tokens } } }`, alone or in a list. */
function variablesInModeTrees(json: unknown): Variable[] {
  const collections = [json].flat().flatMap((each) => (isObject(each) ? Object.entries(each) : []));
  const variables: Variable[][] = [];
  for (const [collection, node] of collections) {
    if (!isObject(node) || !isObject(node.modes)) return [];
    for (const [mode, tree] of Object.entries(node.modes))
      variables.push(treeTokens(tree).map((token) => ({ ...token, collection, mode })));
  }
  return variables.flat();
}

/** Rewrites each alias as `{path}`. A name that two collections share gets its collection in front. */
function link(variables: Variable[]): ExportedToken[] {
  const owners = new Map<string, Set<unknown>>();
  for (const { path, collection } of variables)
    owners.set(path, (owners.get(path) ?? new Set()).add(collection));
  const fullPath = (path: string, collection: unknown): string =>
    (owners.get(path)?.size ?? 0) > 1 ? `${text(collection)}.${path}` : path;
  const byId = new Map(variables.map(({ id, path, collection }) => [id, fullPath(path, collection)]));

  const valueOf = ({ value, resolved, node, collection }: Variable): unknown => {
    if (typeof value === 'string')
      return value.replace(
        /^\{(.+)\}$/,
        (_, path: string) => `{${fullPath(path, node?.$collectionName ?? collection)}}`,
      );
    if (!isObject(value)) return value;
    if (value.type === 'VARIABLE_ALIAS')
      return byId.has(value.id) ? `{${byId.get(value.id)}}` : (resolved ?? `{${text(value.id)}}`);
    return 'collection' in value ? `{${fullPath(dotted(value.name), value.collection)}}` : value;
  };
  return variables.map((each) => ({
    ...each,
    path: fullPath(each.path, each.collection),
    value: valueOf(each),
  }));
}

/** Empty for a file in none of these shapes. */
export function figmaVariables(json: unknown): ExportedToken[] {
  for (const read of [variablesByModeId, variablesInModeLists, variablesInModeTrees]) {
    const variables = read(json);
    if (variables.length > 0) return link(variables);
  }
  return [];
}

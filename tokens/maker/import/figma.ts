/** Figma variables in the shapes that its API and export plugins give. Its own export is plain DTCG. */
import { isObject } from '../../pipeline/source.ts';
import type { ExportedToken } from './model.ts';
import { treeTokens } from './tree.ts';

type Node = Record<string, unknown>;

interface Variable extends ExportedToken {
  id?: unknown;
  modeId?: string;
  /** What the exporter resolved an alias to, for when it points into a library that is not in the file. */
  resolved?: unknown;
  /** The group of themes that its mode is in, where that is not its collection. */
  group?: string;
}

const text = (value: unknown): string => (typeof value === 'string' ? value : '');
const dotted = (name: unknown): string => text(name).replace(/\s*\/\s*/g, '.');
const typeOf = (node: Node): string | undefined =>
  text(node.resolvedType ?? node.type).toLowerCase() || undefined;

function members(list: unknown): Node[] {
  return Object.values(isObject(list) || Array.isArray(list) ? list : []).filter(isObject);
}

/** Every object with one of `keys`, near enough to the top to be the file's structure and not a token's. */
function objectsWith(keys: string[], node: unknown, depth = 5): Node[] {
  if (isObject(node) && keys.some((key) => key in node)) return [node];
  if (depth === 0 || typeof node !== 'object' || node === null || '$value' in node) return [];
  return Object.values(node).flatMap((child) => objectsWith(keys, child, depth - 1));
}

/** Some plugins wrap each value in an object that says what it is. */
function unwrapped(value: unknown): unknown {
  return isObject(value) ? (value.resolvedValue ?? value.value ?? value) : value;
}

/**
 * A collection and its extensions are a group of themes beside its modes. In each, an overridden variable is an alias
 * of a hidden one, which has the override or the inherited value for each mode.
 */
function extensionVariables(collections: Node[], variables: Variable[]): Variable[] {
  const extensions = collections.filter(({ variableOverrides }) => isObject(variableOverrides));
  const overrides = (collection: Node, id: unknown): Node => {
    const values = (collection.variableOverrides as Node)[text(id)];
    return isObject(values) ? values : {};
  };
  /** The extension's own mode for each of the root's, and then its parents' modes. */
  const lineage = (collection: Node | undefined, modeId: unknown, room = 16): [Node, string][] => {
    const mode = members(collection?.modes).find((each) => each.modeId === modeId);
    if (!collection || !mode || room === 0) return [];
    const parent = collections.find(({ id }) => id === collection.parentVariableCollectionId);
    const parentMode =
      mode.parentModeId ?? members(parent?.modes).find(({ name }) => name === mode.name)?.modeId;
    const above = extensions.includes(parent ?? {})
      ? lineage(parent, parentMode, room - 1)
      : [[{}, text(parentMode)] as [Node, string]];
    return [[collection, text(modeId)], ...above];
  };
  const lineages = extensions.flatMap((each) =>
    members(each.modes).map(({ modeId }) => lineage(each, modeId)),
  );

  const overridden = variables.filter(({ id }) =>
    extensions.some((each) => Object.keys(overrides(each, id)).length > 0),
  );
  return overridden.flatMap((variable) => {
    const { id, modeId, collection = '' } = variable;
    const inTheme = (mode: string, value: unknown): Variable[] => {
      const hidden = `${mode}:${text(id)}`;
      return [
        { ...variable, id: hidden, path: hidden, type: 'hidden', value },
        { ...variable, mode, group: `${collection} extensions`, value: `{${hidden}}` },
      ];
    };
    const extended = lineages
      .filter((steps) => steps.at(-1)?.[1] === modeId)
      .flatMap((steps) => {
        const values = steps.slice(0, -1).map(([each, mode]) => overrides(each, id)[mode]);
        return inTheme(text(steps[0]?.[0].name), values.find((value) => value != null) ?? variable.value);
      });
    return [...inTheme(collection, variable.value), ...extended];
  });
}

/** The API's shape: each variable has `valuesByMode`, and collections name the modes. */
function variablesByModeId(json: unknown): Variable[] {
  const nodes = objectsWith(['valuesByMode', 'resolvedValuesByMode'], json);
  const modes = new Map<unknown, { mode: string; collection: string }>();
  for (const { name, remote, modes: list } of nodes.length > 0 ? objectsWith(['modes'], json) : []) {
    // A library's collection often has the name of the file's own, and so do its variables.
    const collection = remote === true ? `${text(name)} (library)` : text(name);
    for (const [key, mode] of Object.entries(list ?? {})) {
      if (isObject(mode)) modes.set(mode.modeId ?? mode.id ?? key, { mode: text(mode.name), collection });
      else modes.set(key, { mode: text(mode), collection });
    }
  }
  const variables: Variable[] = nodes.flatMap((node) =>
    Object.entries(node.valuesByMode ?? node.resolvedValuesByMode ?? {}).map(
      ([modeId, value]: [string, unknown]) => ({
        ...(modes.get(modeId) ?? {
          mode: modeId,
          collection: text(node.collection ?? node.variableCollectionId),
        }),
        id: node.id,
        modeId,
        path: `${node.deletedButReferenced === true ? 'deleted.' : ''}${dotted(node.name)}`,
        type: typeOf(node),
        value: unwrapped(value),
        resolved: isObject(node.resolvedValuesByMode)
          ? unwrapped(node.resolvedValuesByMode[modeId])
          : undefined,
      }),
    ),
  );
  return nodes.length > 0
    ? [...variables, ...extensionVariables(objectsWith(['modes'], json), variables)]
    : [];
}

/** A list of collections, each with a list of modes, each with a list of variables. */
function variablesInModeLists(json: unknown): Variable[] {
  return objectsWith(['modes'], json).flatMap(({ name, modes }) =>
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

  const valueOf = (variable: Variable, value = variable.value): unknown => {
    const { resolved, node, collection } = variable;
    if (typeof value === 'string')
      return value.replace(
        /^\{(.+)\}$/,
        (_, path: string) => `{${fullPath(path, node?.$collectionName ?? collection)}}`,
      );
    if (!isObject(value)) return value;
    if ('color' in value && 'opacity' in value)
      return {
        color: valueOf(variable, value.color ?? null),
        opacity: valueOf(variable, value.opacity ?? null),
      };
    const id = /alias/i.test(text(value.type)) ? text(value.id ?? value.refVariableId) : '';
    if (id) return byId.has(id) ? `{${byId.get(id)}}` : (resolved ?? `{${id}}`);
    return 'collection' in value ? `{${fullPath(dotted(value.name), value.collection)}}` : value;
  };
  return variables.map((each) => ({
    ...each,
    path: fullPath(each.path, each.collection),
    collection: each.group ?? each.collection,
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

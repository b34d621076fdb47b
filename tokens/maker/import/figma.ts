/** Figma variables in the shapes that its API and export plugins give. Its own export is plain DTCG. */
import { group } from 'd3-array';
import { mapValues } from 'es-toolkit';
import { isObject } from '../../pipeline/source.ts';
import { fieldsOf, membersOf, type Node, type Token } from './model.ts';
import { treeTokens } from './tree.ts';

interface Variable extends Token {
  id?: unknown;
  /** What the exporter resolved an alias to, for when it points into a library that is not in the file. */
  resolved?: unknown;
  /** The group of themes that its mode is in, where that is not its collection. */
  group?: string;
}

const text = (value: unknown): string => (typeof value === 'string' ? value : '');
const dotted = (name: unknown): string => text(name).replace(/\s*\/\s*/g, '.');
/** Some plugins wrap each value in an object that says what it is. */
const unwrapped = (value: unknown): unknown =>
  fieldsOf(value).resolvedValue ?? fieldsOf(value).value ?? value;

function variableOf({ id, name, resolvedType, type, value, deletedButReferenced }: Node): Variable {
  const path = `${deletedButReferenced === true ? 'deleted.' : ''}${dotted(name)}`;
  return { id, path, value, type: text(resolvedType ?? type).toLowerCase() || undefined };
}

/** Every object with one of `keys`, near enough to the top to be the file's structure and not a token's. */
function objectsWith(keys: string[], node: unknown, depth = 5): Node[] {
  if (isObject(node) && keys.some((key) => key in node)) return [node];
  if (depth === 0 || typeof node !== 'object' || node === null || '$value' in node) return [];
  return Object.values(node).flatMap((child) => objectsWith(keys, child, depth - 1));
}

/**
 * A collection and its extensions are a group of themes beside its modes. In each, an overridden variable is an alias
 * of a hidden one, which has the override or the inherited value for each mode.
 */
function overridesOf(variable: Variable, collections: Node[]): Variable[] {
  const { id, mode, collection = '' } = variable;
  /** The extension's own, and then its parents'. */
  const overrides = (extension: Node | undefined, room = 16): unknown[] => {
    if (!extension?.variableOverrides || room === 0) return [];
    const byMode = fieldsOf(extension.variableOverrides)[text(id)];
    const { modeId } = membersOf(extension.modes).find(({ name }) => name === mode) ?? {};
    const parent = collections.find((each) => each.id === extension.parentVariableCollectionId);
    return [...(byMode ? [fieldsOf(byMode)[text(modeId)]] : []), ...overrides(parent, room - 1)];
  };
  const inTheme = (name: string, values: unknown[]): Variable[] => {
    const [path, value] = [`${name}:${text(id)}`, values.find((each) => each != null) ?? variable.value];
    const alias = { ...variable, mode: name, group: `${collection} extensions`, value: `{${path}}` };
    return [{ ...variable, id: path, path, type: 'hidden', value }, alias];
  };
  const extensions = collections.filter((each) => overrides(each).length > 0);
  const extended = extensions.flatMap((each) => inTheme(text(each.name), overrides(each)));
  return extended.length > 0 ? [...inTheme(collection, []), ...extended] : [];
}

/** The API's shape: each variable has `valuesByMode`, and collections name the modes. */
function variablesByModeId(json: unknown, collections: Node[]): Variable[] {
  const modes = new Map<unknown, { mode: string; collection: string }>();
  for (const { name, remote, modes: list } of collections) {
    // A library's collection often has the name of the file's own, and so do its variables.
    const collection = remote === true ? `${text(name)} (library)` : text(name);
    for (const [key, mode] of Object.entries(list ?? {})) {
      const fields: Node = isObject(mode) ? mode : { name: mode };
      modes.set(fields.modeId ?? fields.id ?? key, { mode: text(fields.name), collection });
    }
  }
  const variables = objectsWith(['valuesByMode', 'resolvedValuesByMode'], json).flatMap((node) =>
    Object.entries(node.valuesByMode ?? node.resolvedValuesByMode ?? {}).map(([modeId, value]) => ({
      ...variableOf(node),
      ...(modes.get(modeId) ?? {
        mode: modeId,
        collection: text(node.collection ?? node.variableCollectionId),
      }),
      value: unwrapped(value),
      resolved: unwrapped(fieldsOf(node.resolvedValuesByMode)[modeId]),
    })),
  );
  return [...variables, ...variables.flatMap((variable) => overridesOf(variable, collections))];
}

/** A list of collections, each with a list of modes, each with a list of variables. */
function variablesInModeLists(_: unknown, collections: Node[]): Variable[] {
  return collections.flatMap(({ name, modes }) =>
    membersOf(modes).flatMap((mode) => {
      const variables = Array.isArray(mode.variables) ? membersOf(mode.variables).map(variableOf) : [];
      return variables.map((variable) => ({ ...variable, collection: text(name), mode: text(mode.name) }));
    }),
  );
}

/** `{ Collection: { modes: { Light: tokens } } }`, alone or in a list. */
function variablesInModeTrees(json: unknown): Variable[] {
  const collections = [json].flat().flatMap((each) => Object.entries(fieldsOf(each)));
  if (!collections.every(([, node]) => isObject(fieldsOf(node).modes))) return [];
  return collections.flatMap(([collection, node]) =>
    Object.entries(fieldsOf(fieldsOf(node).modes)).flatMap(([mode, tree]) =>
      treeTokens(tree).map((token) => ({ ...token, collection, mode })),
    ),
  );
}

/** Rewrites each alias as `{path}`. A name that two collections share gets its collection in front. */
function link(variables: Variable[]): Token[] {
  const owners = group(
    variables,
    (each) => each.path,
    (each) => each.collection,
  );
  const fullPath = (path: string, collection: unknown): string =>
    (owners.get(path)?.size ?? 0) > 1 ? `${text(collection)}.${path}` : path;
  const byId = new Map(variables.map(({ id, path, collection }) => [id, fullPath(path, collection)]));

  return variables.map(({ resolved, group: themeGroup, collection, ...variable }) => {
    const linked = (value: unknown): unknown => {
      const path = /^\{(.+)\}$/.exec(text(value))?.[1];
      if (path) return `{${fullPath(path, variable.node?.$collectionName ?? collection)}}`;
      if (!isObject(value)) return value;
      if ('opacity' in value && 'color' in value) return mapValues(value, linked);
      const id = /alias/i.test(text(value.type)) ? text(value.id ?? value.refVariableId) : '';
      if (id) return byId.has(id) ? `{${byId.get(id)}}` : (resolved ?? `{${id}}`);
      return 'collection' in value ? `{${fullPath(dotted(value.name), value.collection)}}` : value;
    };
    const path = fullPath(variable.path, collection);
    return { ...variable, path, collection: themeGroup ?? collection, value: linked(variable.value) };
  });
}

/** Nothing for a file in none of these shapes. */
export function figmaVariables(json: unknown): Token[] | undefined {
  const collections = objectsWith(['modes'], json);
  const shapes = [variablesByModeId, variablesInModeLists, variablesInModeTrees];
  const variables = shapes.map((read) => read(json, collections)).find(({ length }) => length > 0);
  return variables && link(variables);
}

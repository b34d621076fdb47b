/** A DTCG 2025.10 resolver. Each modifier is a group of themes, and each context a theme. */
import { dirname, join, isAbsolute } from 'pathe';
import { isObject, TokenError } from '../../pipeline/source.ts';
import type { TokenDocument } from './document.ts';
import { pointerPath, tokenSet, type TokenExport, type TokenSet } from './model.ts';
import type { SetReader } from './store.ts';
import { treeTokens } from './tree.ts';

const maxReferences = 5000;

export function isResolver(json: unknown): json is { resolutionOrder: unknown[] } {
  return isObject(json) && Array.isArray(json.resolutionOrder);
}

export async function readResolver(resolver: TokenDocument, reader: SetReader): Promise<TokenExport> {
  const result: TokenExport = { sets: [], themes: [] };
  const fail = (fault: string): never => {
    throw new TokenError(resolver.file, [fault]);
  };
  let references = 0;

  async function follow(reference: string, from: TokenDocument): Promise<TokenDocument> {
    if (++references > maxReferences) fail(`its references are circular, or more than ${maxReferences}`);
    const [address = '', pointer = ''] = reference.split('#');
    if (/^([a-z][a-z\d+.-]+:|[\\/]{2})|node_modules/i.test(address))
      fail(`${reference} is not followed: only local files outside node_modules are read`);
    const file = isAbsolute(address) ? address : join(dirname(from.file), address.replaceAll('%20', ' '));
    const [document = from] = address ? await reader.read([file]) : [reader.documents.get(from.file)];
    let { json } = document;
    for (const step of pointerPath(pointer)) json = (json as Record<string, unknown> | undefined)?.[step];
    return json === undefined ? fail(`${reference} does not exist`) : { file: document.file, json };
  }

  /** The token sets that a reference, a set, a modifier or inline tokens stand for, in order. */
  async function expand(node: unknown, from: TokenDocument, name: string): Promise<TokenSet[]> {
    if (!isObject(node))
      return fail(`${JSON.stringify(node)} is not a set, a modifier or { "$ref": "a file" }`);
    const { $ref, ...own } = node;
    if (typeof $ref === 'string') {
      const target = await follow($ref, from);
      const overridden = isObject(target.json) ? { ...target.json, ...own } : target.json;
      return expand(overridden, target, pointerPath($ref.split('#')[1] ?? '').at(-1) ?? name);
    }
    const label = typeof node.name === 'string' ? node.name : name;
    if (Array.isArray(node.sources)) return expandAll(node.sources, from, label);
    if (!isObject(node.contexts) || !Object.values(node.contexts).every(Array.isArray)) {
      const set = {
        ...tokenSet(`#${result.sets.length}`, treeTokens(node)),
        file: from.file,
        isAlwaysOn: true,
      };
      result.sets.push(set);
      return [set];
    }
    for (const [context, sources] of Object.entries(node.contexts)) {
      const members = await expandAll(sources as unknown[], from, context);
      for (const set of members) set.isAlwaysOn = false;
      const sets = new Map(members.map((set) => [set.name, 'enabled'] as const));
      result.themes.push({ name: context, group: label, sets, isDefault: context === node.default });
    }
    return [];
  }

  async function expandAll(nodes: unknown[], from: TokenDocument, name: string): Promise<TokenSet[]> {
    const sets: TokenSet[] = [];
    for (const node of nodes) sets.push(...(await expand(node, from, name)));
    return sets;
  }

  reader.documents.set(resolver.file, resolver);
  if (isResolver(resolver.json)) await expandAll(resolver.json.resolutionOrder, resolver, '');
  return result;
}

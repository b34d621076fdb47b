/** A DTCG 2025.10 resolver. Each modifier is a group of themes, and each context a theme with one set. */
import { get } from 'es-toolkit/compat';
import { dirname, isAbsolute, join } from 'pathe';
import { isObject, TokenError } from '../../pipeline/source.ts';
import type { TokenDocument } from './document.ts';
import { fieldsOf, pointerPath, priorities, type TokenExport } from './model.ts';
import type { SetReader } from './store.ts';
import { treeTokens } from './tree.ts';

const maxReferences = 5000;

export const isResolver = ({ json }: TokenDocument): boolean => Array.isArray(fieldsOf(json).resolutionOrder);

export async function readResolver(resolver: TokenDocument, read: SetReader): Promise<TokenExport> {
  const { tokens, themes }: TokenExport = { tokens: [], themes: [] };
  const refuse = (fault: string): never => {
    throw new TokenError(resolver.file, [fault]);
  };
  let references = 0;

  async function documentAt(address: string, from: TokenDocument): Promise<TokenDocument> {
    if (++references > maxReferences) refuse(`its references are circular, or more than ${maxReferences}`);
    if (/^([a-z][a-z\d+.-]+:|[\\/]{2})|node_modules/i.test(address))
      refuse(`${address} is not followed: only local files outside node_modules are read`);
    const file = isAbsolute(address) ? address : join(dirname(from.file), address);
    return (await read(address ? [file] : []))[0] ?? from;
  }

  /** Adds the tokens that a list, a reference, a set, a modifier or inline tokens stand for, in order. */
  async function add(node: unknown, from: TokenDocument, name: string, set?: string): Promise<void> {
    const { $ref, ...own } = fieldsOf(node);
    if (Array.isArray(node)) {
      for (const each of node) await add(each, from, name, set);
    } else if (typeof $ref === 'string') {
      const [address = '', pointer = ''] = $ref.replaceAll('%20', ' ').split('#');
      const [document, steps] = [await documentAt(address, from), pointerPath(pointer)];
      const target: unknown = get(document, ['json', ...steps]) ?? refuse(`${$ref} does not exist`);
      await add(isObject(target) ? { ...target, ...own } : target, document, steps.at(-1) ?? name, set);
    } else if (Array.isArray(own.sources)) {
      await add(own.sources, from, name, set);
    } else if (isObject(own.contexts) && Object.values(own.contexts).every(Array.isArray)) {
      const group = typeof own.name === 'string' ? own.name : name;
      for (const [context, sources] of Object.entries(own.contexts)) {
        const sets = new Map([[`${group}/${context}`, priorities.plain]]);
        themes.push({ name: context, group, sets, isDefault: context === own.default });
        await add(sources, from, context, `${group}/${context}`);
      }
    } else {
      if (!isObject(node)) refuse(`${JSON.stringify(node)} is not a set, a modifier or { "$ref": "a file" }`);
      for (const token of treeTokens(node)) tokens.push({ ...token, set, file: from.file });
    }
  }

  await add(fieldsOf(resolver.json).resolutionOrder, resolver, '');
  return { tokens, themes };
}

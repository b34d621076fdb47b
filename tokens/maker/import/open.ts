/** From a file or a folder to the tokens in it. */
import { uniq } from 'es-toolkit';
import { dirname, join, relative } from 'pathe';
import { TokenError } from '../../pipeline/source.ts';
import { isFinishFile } from '../finish-files.ts';
import { readCascade } from './css.ts';
import { cssEnding, dataEnding, formatsRead, readDocument, type TokenDocument } from './document.ts';
import { figmaVariables } from './figma.ts';
import { fieldsOf, splitByMode, type Source, type Token, type TokenExport } from './model.ts';
import { isResolver, readResolver } from './resolver-document.ts';
import { readSourceTree } from './source-tree.ts';
import { listFiles, setReader, type FileStore } from './store.ts';
import { studioExport } from './studio.ts';
import { treeTokens } from './tree.ts';

const studioIndex = /(^|[\\/])\$(themes|metadata)\.json$/i;
/** A file that lists the others of its set. */
export const isIndex = (file: string): boolean =>
  studioIndex.test(file) || /(^|[/._-])resolver\.(json[c5]?|ya?ml)$/i.test(file);

export function readExport(json: unknown): TokenExport {
  // Figma writes one file for each mode, and names the mode in it.
  const mode = fieldsOf(fieldsOf(json).$extensions)['com.figma.modeName'];
  const inMode = typeof mode === 'string' ? treeTokens(json).map((token) => ({ ...token, mode })) : undefined;
  const variables = figmaVariables(json) ?? inMode;
  return variables ? splitByMode(variables) : (studioExport(fieldsOf(json)) ?? splitByMode(treeTokens(json)));
}

async function openDocument(store: FileStore, document: TokenDocument): Promise<Source> {
  const { file: name, json } = document;
  const read = setReader(store, name);
  const imported = new Set([name]);
  async function cascadeOf({ file, imports = [], properties = [] }: TokenDocument): Promise<Token[]> {
    const files = imports.map((address) => join(dirname(file), address));
    const fresh = files.filter((each) => store.size(each) && !imported.has(each) && imported.add(each));
    return [...(await Promise.all((await read(fresh)).map(cascadeOf))).flat(), ...properties];
  }
  if (document.properties) return { name, ...readCascade(await cascadeOf(document)) };
  const { tokens, ...rest } = isResolver(document) ? await readResolver(document, read) : readExport(json);
  return { ...rest, name, json, tokens: tokens.map((token) => ({ file: name, ...token })) };
}

async function openStudioFolder(store: FileStore, root: string): Promise<Source> {
  const files = listFiles(store, root).filter((file) => dataEnding.test(file));
  const setOf = (file: string): string =>
    relative(root, file)
      .replace(/\.\w+$/, '')
      .normalize();
  const documents = await setReader(store, root)(files);
  const studio = studioExport(Object.fromEntries(documents.map(({ file, json }) => [setOf(file), json])));
  if (!studio) return openTree(store, root, files);
  const fileOf = new Map<unknown, string>(files.map((file) => [setOf(file), file]));
  return {
    ...studio,
    name: root,
    tokens: studio.tokens.map((each) => ({ ...each, file: fileOf.get(each.set) })),
  };
}

const tokenKeys = /"(\$?value|valuesByMode|resolutionOrder)":/;
/** One kind of file is often built from another, so only the first kind that a folder has is read. */
const kinds: [RegExp, (document: TokenDocument) => boolean][] = [
  [dataEnding, ({ json }) => tokenKeys.test(JSON.stringify(json)) && !isFinishFile(json)],
  [cssEnding, ({ properties = [] }) => properties.some(({ path }) => !/^(\w+-)?dt-/.test(path))],
  [/(^|\/)design\.md$/i, () => true],
  [dataEnding, () => true],
];

export async function openTree(store: FileStore, root: string, files: string[]): Promise<Source> {
  const read = setReader(store, root);
  // A finish made earlier, and its exports, may lie among the tokens that it was made from.
  const others = files.filter((file) => !file.endsWith('.studio.json') && !studioIndex.test(file));
  for (const [ending, isOfKind] of kinds) {
    const documents = (await read(others.filter((file) => ending.test(file)))).filter(isOfKind);
    const whole = documents.length === 1 ? documents[0] : documents.find(isResolver);
    if (whole) return openDocument(store, whole);
    if (documents.length > 0) return { name: root, ...readSourceTree(root, documents) };
  }
  throw new TokenError(root, [`it holds no token file. ${formatsRead}`]);
}

export async function openFolder(store: FileStore, root: string): Promise<Source> {
  const files = listFiles(store, root);
  const indexes = files.filter(isIndex);
  const sets = uniq(indexes.map((file) => (studioIndex.test(file) ? dirname(file) : file)));
  if (sets.length > 1) throw new TokenError(root, [`it holds several sets. Give one of: ${sets.join(', ')}`]);
  return indexes[0] ? openFile(store, indexes[0]) : openTree(store, root, files);
}

export async function openFile(store: FileStore, file: string): Promise<Source> {
  if (studioIndex.test(file)) return openStudioFolder(store, dirname(file));
  return openDocument(store, readDocument(await store.read(file), file));
}

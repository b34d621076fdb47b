/** From a file or a folder to the tokens in it, and from one file to the set that it belongs to. */
import { basename, dirname, join, relative } from 'pathe';
import { TokenError } from '../../pipeline/source.ts';
import { isFinishFile } from '../finish-files.ts';
import { chooseColor, type Chosen, type Question, type Request, type Source } from './choose.ts';
import {
  cssEnding,
  isDataFile,
  formatsRead,
  markdownEnding,
  readDocument,
  type TokenDocument,
} from './document.ts';
import type { Theme, TokenExport, TokenSet } from './model.ts';
import { readExport } from './read-export.ts';
import { outcomesOf } from './resolve.ts';
import { isResolver, readResolver } from './resolver-document.ts';
import { readCascade, readSourceTree } from './source-tree.ts';
import { listFiles, SetReader, type FileStore } from './store.ts';
import { studioExport } from './studio.ts';

export interface OpenSource extends Source {
  /** Every file that was read. */
  files: string[];
  /** For one file, the larger set that it is part of, if there is one. */
  findSet?(): Promise<OpenSource | undefined>;
}

const isStudioIndex = (file: string): boolean => /^\$(themes|metadata)\.json$/i.test(basename(file));
const isResolverName = (file: string): boolean =>
  /(^|[._-])resolver\.(json[c5]?|ya?ml)$/i.test(basename(file));

async function withImports(document: TokenDocument, reader: SetReader): Promise<TokenDocument[]> {
  reader.documents.set(document.file, document);
  const cascade: TokenDocument[] = [];
  for (const address of document.stylesheet?.imports ?? []) {
    const file = join(dirname(document.file), address);
    const imported = reader.documents.has(file) || !reader.exists(file) ? [] : await reader.read([file]);
    for (const each of imported) cascade.push(...(await withImports(each, reader)));
  }
  return [...cascade, document];
}

async function openDocument(store: FileStore, document: TokenDocument): Promise<OpenSource> {
  const { file, json, stylesheet } = document;
  const reader = new SetReader(store, file);
  const tokens = stylesheet
    ? readCascade(await withImports(document, reader))
    : isResolver(json)
      ? await readResolver(document, reader)
      : readExport(json);
  return { name: file, json, tokens, files: [...new Set([file, ...reader.documents.keys()])] };
}

async function openStudioFolder(store: FileStore, root: string): Promise<OpenSource> {
  const files = listFiles(store, root).filter(isDataFile);
  const documents = await new SetReader(store, root).read(files);
  const nameOf = (file: string): string =>
    relative(root, file)
      .replace(/\.\w+$/, '')
      .normalize();
  const trees = Object.fromEntries(documents.map(({ file, json }) => [nameOf(file), json]));
  const tokens =
    studioExport(trees) ??
    readSourceTree(
      root,
      documents.filter(({ file }) => !isStudioIndex(file)),
    );
  for (const set of tokens.sets) set.file ??= files.find((file) => nameOf(file) === set.name);
  return { name: root, tokens, files };
}

/** Token files, or else stylesheets, or else a DESIGN.md, or else any data: one is often built from another. */
async function openTree(store: FileStore, root: string, files: string[]): Promise<OpenSource> {
  const reader = new SetReader(store, root);
  const data = await reader.read(files.filter((file) => isDataFile(file) && !file.endsWith('.studio.json')));
  // A finish made earlier may lie among the tokens that it was made from.
  const holdsTokens = ({ json }: TokenDocument): boolean =>
    !isFinishFile(json) && /"(\$?value|valuesByMode)":/.test(JSON.stringify(json) ?? '');
  let documents = data.filter(holdsTokens);
  for (const ending of [cssEnding, markdownEnding]) {
    if (documents.length > 0) break;
    const read = await reader.read(files.filter((file) => ending.test(file)));
    documents = read.filter(
      ({ stylesheet }) => stylesheet?.tokens.every(({ path }) => /^(\w+-)?dt-/.test(path)) !== true,
    );
  }
  const [first, second] = documents.length > 0 ? documents : (documents = data);
  if (!first) throw new TokenError(root, [`it holds no token file. ${formatsRead}`]);
  const lone = data.find(({ json }) => isResolver(json)) ?? (second ? undefined : first);
  if (lone) return openDocument(store, lone);
  return { name: root, tokens: readSourceTree(root, documents), files: documents.map(({ file }) => file) };
}

export async function openFolder(store: FileStore, root: string): Promise<OpenSource> {
  const files = listFiles(store, root);
  const indexes = files.filter((file) => isStudioIndex(file) || isResolverName(file));
  const sets = [...new Set(indexes.map((file) => (isStudioIndex(file) ? dirname(file) : file)))];
  const [index] = indexes;
  if (sets.length > 1) throw new TokenError(root, [`it holds several sets. Give one of: ${sets.join(', ')}`]);
  return index ? openFile(store, index) : openTree(store, root, files);
}

/** The file's own set is switched on, and wins over its rivals. */
function focusedOn(file: string, source: OpenSource): OpenSource | undefined {
  const { sets, themes } = source.tokens;
  const own = sets.filter((set) => set.file !== undefined && relative(set.file, file) === '');
  if (own.length === 0) return undefined;
  const using = themes.filter((theme) => own.some(({ name }) => theme.sets.get(name) === 'enabled'));
  const kept = themes.filter(
    (theme) => using.includes(theme) || !using.some(({ group }) => group === theme.group),
  );
  const isIn = (list: Theme[], { name }: TokenSet): boolean => list.some((theme) => theme.sets.has(name));
  const keptSets = sets.filter((set) => isIn(kept, set) || !isIn(themes, set));
  if (themes.length === 0) keptSets.sort((a, b) => Number(own.includes(a)) - Number(own.includes(b)));
  return { ...source, tokens: { sets: keptSets, themes: kept } };
}

function countBrokenAliases(tokens: TokenExport, paths: readonly string[]): number {
  const isBroken = (path: string): boolean =>
    outcomesOf(tokens, path, []).every(({ fault }) => fault?.startsWith('broken alias'));
  return paths.filter(isBroken).length;
}

/** A set that names the file, or else the nearest folder that mends the most of its aliases. */
async function findSet(
  store: FileStore,
  { name: file, tokens }: OpenSource,
): Promise<OpenSource | undefined> {
  const folders = store.around(file);
  for (const folder of folders) {
    const names = store.entries(folder).map(({ name }) => name);
    for (const index of [...names.filter(isStudioIndex).slice(0, 1), ...names.filter(isResolverName)]) {
      // Another set's faults are no concern of this file.
      const set = await openFile(store, join(folder, index)).catch(() => undefined);
      const focused = set && focusedOn(file, set);
      if (focused) return focused;
    }
  }

  const paths = tokens.sets.flatMap((set) => [...set.tokens.keys()]).slice(0, 1000);
  let best: { set?: OpenSource; broken: number } = { broken: countBrokenAliases(tokens, paths) };
  for (const folder of folders) {
    if (best.broken === 0) break;
    const isAlike = (other: string): boolean => cssEnding.test(other) === cssEnding.test(file);
    const tree = await (async () =>
      openTree(store, folder, listFiles(store, folder).filter(isAlike)))().catch(() => undefined);
    if (!tree) break;
    const set = focusedOn(file, tree);
    const broken = set ? countBrokenAliases(set.tokens, paths) : Infinity;
    if (broken < best.broken) best = { set, broken };
  }
  return best.set;
}

export async function openFile(store: FileStore, file: string): Promise<OpenSource> {
  if (isStudioIndex(file)) return openStudioFolder(store, dirname(file));
  const source = await openDocument(store, readDocument(await store.read(file), file));
  let set: Promise<OpenSource | undefined> | undefined;
  return isResolver(source.json) ? source : { ...source, findSet: () => (set ??= findSet(store, source)) };
}

/** A file that gives a colour by itself is read by itself. Any other is read with its set. */
export async function chooseFrom(
  source: OpenSource,
  request: Request,
): Promise<{ answer: Chosen | Question; source: OpenSource }> {
  const alone = Promise.resolve().then(() => chooseColor(source, request));
  const gaveColor = await alone.then(
    (answer) => 'color' in answer,
    () => false,
  );
  const set = gaveColor ? undefined : await source.findSet?.();
  return set ? { answer: chooseColor(set, request), source: set } : { answer: await alone, source };
}

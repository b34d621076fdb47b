/** Where files come from: the disk, or what was dropped on the Finish Lab. Paths have forward slashes. */
import { join } from 'pathe';
import { TokenError } from '../../pipeline/source.ts';
import { cssEnding, isDataFile, readDocument, type TokenDocument } from './document.ts';

export interface Entry {
  name: string;
  isFolder: boolean;
}

export interface FileStore {
  entries(folder: string): Entry[];
  /** Nothing if there is no such file. */
  size(file: string): number | undefined;
  read(file: string): Promise<Uint8Array>;
  /** The folders that may hold the rest of a file's set, nearest first. */
  around(file: string): string[];
}

export const limits = { files: 2000, bytes: 40 * 1024 * 1024, entries: 20_000 };

export function isSkipped({ name, isFolder }: Entry): boolean {
  const skipped = isFolder
    ? /^(\.|(node_modules|dist|build|__MACOSX)$)/
    : /^(\.|(package|pnpm|[jt]sconfig)\b.*\.)/;
  return skipped.test(name);
}

export function checkEntries(count: number, folder: string): void {
  if (count > limits.entries)
    throw new TokenError(folder, [
      `it has over ${limits.entries} entries. Give the folder that holds the tokens`,
    ]);
}

/** Every file under a folder that could hold tokens, the shallowest first. */
export function listFiles(store: FileStore, root: string): string[] {
  const [folders, files]: [string[], string[]] = [[root], []];
  let seen = 0;
  for (const folder of folders) {
    const entries = store.entries(folder);
    checkEntries((seen += entries.length), root);
    const kept = entries.filter((entry) => !isSkipped(entry));
    for (const { name, isFolder } of kept.sort((a, b) => a.name.localeCompare(b.name, 'en'))) {
      if (isFolder) folders.push(join(folder, name));
      else if (isDataFile(name) || cssEnding.test(name) || /^design\.md$/i.test(name))
        files.push(join(folder, name));
    }
  }
  return files;
}

/** Reads each file of one set once, within the limits. */
export class SetReader {
  readonly documents = new Map<string, TokenDocument>();
  readonly #store: FileStore;
  readonly #name: string;
  #bytes = 0;

  constructor(store: FileStore, name: string) {
    this.#store = store;
    this.#name = name;
  }

  exists(file: string): boolean {
    return this.#store.size(file) !== undefined;
  }

  /** Sizes are checked for all the files before any is read. */
  async read(files: readonly string[]): Promise<TokenDocument[]> {
    const fresh = [...new Set(files)].filter((file) => !this.documents.has(file));
    if (this.documents.size + fresh.length > limits.files)
      throw new TokenError(this.#name, [`it has more than the limit of ${limits.files} token files`]);
    const missing = fresh.find((file) => !this.exists(file));
    if (missing) throw new TokenError(this.#name, [`it refers to ${missing}, which is not there`]);
    for (const file of fresh) this.#bytes += this.#store.size(file) ?? 0;
    if (this.#bytes > limits.bytes)
      throw new TokenError(this.#name, ['its token files together are larger than the limit of 40 MB']);
    for (const file of fresh) {
      // An empty file in a set is a set with no tokens yet.
      const bytes = await this.#store.read(file);
      this.documents.set(file, bytes.length < 3 ? { file, json: {} } : readDocument(bytes, file));
    }
    return files.flatMap((file) => this.documents.get(file) ?? []);
  }
}

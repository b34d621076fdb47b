/** Where files come from: the disk, or what was dropped on the Finish Lab. Paths have forward slashes. */
import { mapAsync, memoize } from 'es-toolkit';
import { join } from 'pathe';
import { TokenError } from '../../pipeline/source.ts';
import { readDocument, type TokenDocument } from './document.ts';

export interface FileStore {
  /** The paths under a folder that are not `skipped`, relative to it. It may stop once past the limit. */
  list(folder: string): string[];
  /** Nothing if there is no such file. */
  size(file: string): number | undefined;
  read(file: string): Promise<Uint8Array>;
}

export const limits = { files: 2000, bytes: 40 * 1024 * 1024, entries: 20_000 };

/** For a relative path. That of a folder ends with a slash. */
export const skipped = /(^|\/)(\.|(node_modules|dist|build|__MACOSX)\/|(package|pnpm|[jt]sconfig)\b[^/]+$)/;

export function checkEntries(count: number, folder: string): void {
  const fault = `it has over ${limits.entries} entries. Give the folder that holds the tokens`;
  if (count > limits.entries) throw new TokenError(folder, [fault]);
}

export function listFiles(store: FileStore, root: string): string[] {
  const paths = store.list(root).map((path) => join(root, path));
  checkEntries(paths.length, root);
  return paths.sort();
}

export type SetReader = (files: string[]) => Promise<TokenDocument[]>;

/** Reads each file of one set once. The limits are checked for all the files asked for before any is read. */
export function setReader(store: FileStore, name: string): SetReader {
  const counted = new Set<string>();
  let bytes = 0;
  const readOnce = memoize(async (file: string) => {
    const content = await store.read(file);
    // An empty file in a set is a set with no tokens yet.
    return content.length < 3 ? { file, json: {} } : readDocument(content, file);
  });
  const refuse = (fault: string): never => {
    throw new TokenError(name, [fault]);
  };
  return (files) => {
    for (const file of files.filter((each) => !counted.has(each))) {
      bytes += store.size(file) ?? refuse(`it refers to ${file}, which is not there`);
      if (counted.add(file).size > limits.files)
        refuse(`it has more than the limit of ${limits.files} token files`);
      if (bytes > limits.bytes) refuse('its token files together are larger than the limit of 40 MB');
    }
    return mapAsync(files, (file) => readOnce(file), { concurrency: 1 });
  };
}

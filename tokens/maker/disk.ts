import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { fdir } from 'fdir';
import { checkSize, maxFileBytes } from '../pipeline/read.ts';
import { limits, skipped, type FileStore } from './import/store.ts';

function reason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export const statOf = (file: string): fs.Stats | undefined =>
  fs.existsSync(file) ? fs.statSync(file) : undefined;

export function isSameFile(a: string, b: string): boolean {
  return fs.existsSync(a) && fs.existsSync(b) && fs.realpathSync.native(a) === fs.realpathSync.native(b);
}

export const disk = {
  /** A link to a folder is not followed, and a folder that cannot be opened is passed over. */
  list: (folder: string, maxDepth = Infinity): string[] =>
    new fdir({
      relativePaths: true,
      pathSeparator: '/',
      includeDirs: true,
      maxFiles: limits.entries + 1,
      maxDepth,
    })
      .exclude((name) => skipped.test(`${name}/`))
      .filter((file) => !skipped.test(file))
      .crawl(folder)
      .sync(),
  size: (file) => (statOf(file)?.isFile() ? statOf(file)?.size : undefined),
  /** Reads no more than the limit allows, because a pipe has no size to check first. */
  async read(file) {
    checkSize(statOf(file)?.size ?? 0, file);
    return buffer(fs.createReadStream(file, { end: maxFileBytes })).catch((error: unknown) => {
      throw new Error(`Cannot read ${file}: ${reason(error)}.`);
    });
  },
} satisfies FileStore;

/** Writes every file or none. Renaming replaces a link in the folder, and never writes through it. */
export function writeAll(folder: string, files: ReadonlyMap<string, string>, force = false): void {
  if (statOf(folder)?.isDirectory() === false) throw new Error(`--out ${folder} is a file, not a folder.`);
  const taken = [...files.keys()].filter(
    (file) => statOf(folder) && fs.lstatSync(file, { throwIfNoEntry: false }),
  );
  const blocked = taken.find((file) => fs.lstatSync(file).isDirectory());
  if (blocked) throw new Error(`Cannot write ${blocked}: it is a folder.`);
  const exist = taken.length > 1 ? 'exist' : 'exists';
  if (taken.length > 0 && !force)
    throw new Error(`${taken.join(' and ')} already ${exist}. Pass --force to replace.`);

  const draftOf = (file: string): string => path.join(folder, `.${path.basename(file)}.${process.pid}`);
  try {
    fs.mkdirSync(folder, { recursive: true });
    for (const [file, content] of files) fs.writeFileSync(draftOf(file), content, { flag: 'wx' });
    for (const file of files.keys()) fs.renameSync(draftOf(file), file);
  } catch (error) {
    for (const draft of [...files.keys()].map(draftOf).filter(fs.existsSync)) fs.rmSync(draft);
    throw new Error(`Cannot write to ${folder}: ${reason(error)}.`);
  }
}

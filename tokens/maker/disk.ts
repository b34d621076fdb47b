import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { checkSize, maxFileBytes, parseTokenFile } from '../pipeline/read.ts';

function reason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function statOf(file: string): fs.Stats | undefined {
  return fs.existsSync(file) ? fs.statSync(file) : undefined;
}

export function isSameFile(a: string, b: string): boolean {
  return fs.existsSync(a) && fs.existsSync(b) && fs.realpathSync.native(a) === fs.realpathSync.native(b);
}

/** Reads no more than the limit allows, because a pipe has no size to check first. */
export async function readJson(file: string): Promise<unknown> {
  checkSize(statOf(file)?.size ?? 0, file);
  const bytes = await buffer(fs.createReadStream(file, { end: maxFileBytes })).catch((error: unknown) => {
    throw new Error(`Cannot read ${file}: ${reason(error)}.`);
  });
  return parseTokenFile(bytes, file);
}

function checkTargets(folder: string, files: readonly string[], force: boolean): void {
  const stats = statOf(folder);
  if (!stats) return;
  if (!stats.isDirectory()) throw new Error(`--out ${folder} is a file, not a folder.`);
  const entryAt = (file: string): fs.Stats | undefined => fs.lstatSync(file, { throwIfNoEntry: false });
  const blocked = files.find((file) => entryAt(file)?.isDirectory());
  if (blocked) throw new Error(`Cannot write ${blocked}: it is a folder.`);
  const taken = files.filter(entryAt);
  if (taken.length > 0 && !force)
    throw new Error(
      `${taken.join(' and ')} already ${taken.length > 1 ? 'exist' : 'exists'}. Pass --force to replace.`,
    );
}

/** Writes every file or none. Renaming replaces a link in the folder, and never writes through it. */
export function writeAll(folder: string, files: ReadonlyMap<string, string>, force: boolean): void {
  checkTargets(folder, [...files.keys()], force);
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

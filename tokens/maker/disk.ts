import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { checkSize, maxFileBytes } from '../pipeline/read.ts';
import type { Entry, FileStore } from './import/store.ts';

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
async function read(file: string): Promise<Uint8Array> {
  checkSize(statOf(file)?.size ?? 0, file);
  return buffer(fs.createReadStream(file, { end: maxFileBytes })).catch((error: unknown) => {
    throw new Error(`Cannot read ${file}: ${reason(error)}.`);
  });
}

/** A link to a folder is not followed, and a folder that cannot be opened is passed over. */
function entries(folder: string): Entry[] {
  try {
    return fs
      .readdirSync(folder, { withFileTypes: true })
      .filter(
        (entry) => entry.isDirectory() || entry.isFile() || statOf(path.join(folder, entry.name))?.isFile(),
      )
      .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
  } catch {
    return [];
  }
}

/** Up to four folders, within the file's project. A folder that everything shares is no set. */
function around(file: string): string[] {
  const shared = [os.homedir(), os.tmpdir()];
  const folders: string[] = [];
  for (let folder = path.dirname(file); folders.length < 4; folder = path.join(folder, '..')) {
    const whole = path.resolve(folder);
    const isShared =
      shared.includes(whole) || whole === path.dirname(whole) || path.basename(whole) === 'node_modules';
    if (isShared || !statOf(file)?.isFile()) break;
    folders.push(folder);
    if (['package.json', '.git'].some((mark) => fs.existsSync(path.join(folder, mark)))) break;
  }
  return folders;
}

export const disk: FileStore = {
  entries,
  read,
  around,
  size: (file) => (statOf(file)?.isFile() ? statOf(file)?.size : undefined),
};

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

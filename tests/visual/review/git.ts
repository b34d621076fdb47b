/** Reads a ref and the working tree into folders of their own. Nothing here writes to the repository. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

function git(repository: string, args: string[], extraEnvironment = {}): string {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', ...extraEnvironment };
  return execFileSync('git', args, {
    cwd: repository,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  });
}

function isShallow(repository: string): boolean {
  try {
    return git(repository, ['rev-parse', '--is-shallow-repository']).trim() === 'true';
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new Error(
      missing
        ? 'git is not on PATH. Install it: the base of the comparison is a git ref.'
        : 'This folder is not a git repository. Work in a clone, or run "git init" and commit a base to compare with.',
    );
  }
}

export function resolveCommit(repository: string, ref: string): string {
  const shallow = isShallow(repository);
  try {
    return git(repository, [
      'rev-parse',
      '--verify',
      '--quiet',
      '--end-of-options',
      `${ref}^{commit}`,
    ]).trim();
  } catch {
    const advice = shallow
      ? 'This is a shallow clone: run "git fetch --unshallow", or check out with fetch-depth: 0.'
      : 'Run "git fetch", or pass a branch, tag or commit that exists with --base.';
    throw new Error(`There is no commit named "${ref}". ${advice}`);
  }
}

export function exportCommit(repository: string, commit: string, folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  // An index of its own keeps the real one untouched.
  const scratchIndex = { GIT_INDEX_FILE: `${folder}.index` };
  git(repository, ['read-tree', commit], scratchIndex);
  git(repository, ['checkout-index', '--all', `--prefix=${folder}${path.sep}`], scratchIndex);
}

/** Tracked files as they are now, and new files that are not ignored. */
export function exportWorkingTree(repository: string, folder: string): void {
  const listed = git(repository, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listed.split('\0')) {
    const source = path.join(repository, file);
    const isFile = file !== '' && fs.statSync(source, { throwIfNoEntry: false })?.isFile();
    if (isFile) fs.cpSync(source, path.join(folder, file), { dereference: true });
  }
}

/** Files that differ from the commit in the working tree: edited, added or deleted. */
export function changedFiles(repository: string, commit: string): string[] {
  const tracked = git(repository, ['diff', '-z', '--name-only', '--no-renames', '--relative', commit, '--']);
  const untracked = git(repository, ['ls-files', '-z', '--others', '--exclude-standard']);
  return `${tracked}${untracked}`.split('\0').filter(Boolean);
}

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { exportCommit, exportWorkingTree, resolveCommit } from './git.ts';

let scratch: string;
const at = (...names: string[]) => path.join(scratch, ...names);
const git = (...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
    cwd: at('repo'),
    encoding: 'utf8',
    stdio: 'pipe',
  });
const write = (files: Record<string, string>) =>
  Object.entries(files).forEach(([name, text]) => fs.writeFileSync(at('repo', name), text));
const read = (folder: string) =>
  Object.fromEntries(
    fs.readdirSync(at(folder)).map((name) => [name, fs.readFileSync(at(folder, name), 'utf8')]),
  );

beforeEach(() => {
  scratch = fs.mkdtempSync(path.join(tmpdir(), 'detent-git-'));
  fs.mkdirSync(at('repo'));
  git('init');
  write({ '.gitignore': 'ignored', edited: 'old', deleted: 'old' });
  git('add', '.');
  git('commit', '-m', 'First');
  git('commit', '--allow-empty', '-m', 'Second');
});

afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(scratch, { recursive: true });
});

it('exports a commit and the working tree, and touches neither the tree, the index nor the stash', () => {
  write({ edited: 'staged' });
  git('add', 'edited');
  write({ edited: 'new', 'né w': 'new', ignored: 'new' });
  fs.rmSync(at('repo', 'deleted'));
  const state = () => [
    git('--no-optional-locks', 'status', '--porcelain'),
    git('stash', 'list'),
    fs.readFileSync(at('repo/.git/index')),
  ];
  const before = state();

  exportCommit(at('repo'), resolveCommit(at('repo'), 'HEAD~1'), at('base'));
  exportWorkingTree(at('repo'), at('head'));
  expect(read('base')).toEqual({ '.gitignore': 'ignored', edited: 'old', deleted: 'old' });
  expect(read('head')).toEqual({ '.gitignore': 'ignored', edited: 'new', 'né w': 'new' });
  expect(state()).toEqual(before);
});

it('says what to do about a missing ref, a shallow clone, no repository and no git', () => {
  expect(() => resolveCommit(at('repo'), 'nowhere')).toThrow(/no commit named "nowhere".*git fetch/);
  expect(() => resolveCommit(at('repo'), '--all')).toThrow(/no commit named/);
  git('clone', '--depth=1', `file://${at('repo')}`, at('shallow'));
  expect(() => resolveCommit(at('shallow'), 'HEAD~1')).toThrow(/git fetch --unshallow/);
  vi.stubEnv('GIT_CEILING_DIRECTORIES', tmpdir());
  expect(() => resolveCommit(scratch, 'HEAD')).toThrow(/not a git repository/);
  vi.stubEnv('PATH', '');
  expect(() => resolveCommit(at('repo'), 'HEAD')).toThrow(/git is not on PATH/);
});

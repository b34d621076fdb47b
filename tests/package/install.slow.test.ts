import { cpSync, globSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { expect, inject, test } from 'vitest';
import { moduleEntries, projectRoot, standaloneEntries } from '../../scripts/package/entries.ts';
import { install, machinePath, run } from './support/shell.ts';

const bare = inject('bareInstall');
const importAll = [...moduleEntries().map(({ name }) => name), 'react', 'svelte', 'vue']
  .map((name) => `await import('detent/${name}');`)
  .join('\n');

function shippedFiles(project) {
  const cwd = path.join(project, 'node_modules/detent');
  return globSync('**', { cwd })
    .filter((file) => statSync(path.join(cwd, file)).isFile())
    .sort();
}

function readShipped(project, file) {
  return readFileSync(path.join(project, 'node_modules/detent', file), 'latin1');
}

function installedPackages(project) {
  const { packages } = JSON.parse(readFileSync(path.join(project, 'package-lock.json'), 'utf8'));
  return Object.keys(packages)
    .filter(Boolean)
    .map((name) => name.replace('node_modules/', ''));
}

test('an install brings Lit and nothing else', () => {
  const ofLit = /^(lit|lit-html|lit-element|@lit\/.+|@lit-labs\/ssr-dom-shim|@types\/trusted-types)$/;
  expect(installedPackages(bare).filter((name) => !ofLit.test(name))).toEqual(['detent']);
});

test('the tarball holds the licences and editor data, and no test, source or path of this machine', () => {
  const files = shippedFiles(bare);
  expect(files).toEqual(
    expect.arrayContaining([
      'LICENSE',
      'dist/fonts/LICENSE',
      'dist/standalone/LICENSE-lit',
      'dist/llms.txt',
      'dist/custom-elements.json',
      'dist/vscode.html-custom-data.json',
      'dist/vscode.css-custom-data.json',
    ]),
  );
  expect(files.filter((file) => /\.test\.|(?<!\.d)\.ts$/.test(file))).toEqual([]);
  expect(files.filter((file) => readShipped(bare, file).includes(projectRoot + path.sep))).toEqual([]);
});

test("the entries import, and the command starts, on the machine's own Node", async () => {
  expect(await run(bare, 'node', ['--input-type=module', '-e', importAll], machinePath)).toBe('');
  expect(await run(bare, 'node_modules/.bin/detent', ['--help'], machinePath)).toContain('detent finish');
});

test('publint finds nothing', async () => {
  const tarball = new Uint8Array(readFileSync(inject('tarball'))).buffer;
  expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
});

test('are-the-types-wrong finds nothing', async () => {
  const names = [
    ...moduleEntries().map(({ name }) => name),
    ...standaloneEntries().map(({ name }) => `${name}.js`),
    'react',
    'react/components',
    'svelte',
    'vue',
  ];
  const attw = path.join(projectRoot, 'node_modules/.bin/attw');
  const options = [
    '--profile',
    'esm-only',
    '--no-definitely-typed',
    '--format',
    'ascii',
    '--entrypoints',
    ...names,
  ];
  const report = await run(bare, attw, [inject('tarball'), ...options]);
  expect(report).toContain('detent/originals/snake/engine');
});

test('an install from a git URL gives the same package', async () => {
  const repository = path.join(inject('scratch'), 'repository');
  cpSync(inject('sources'), repository, { recursive: true });
  const git = (...args) =>
    run(repository, 'git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args]);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Copy the working tree');

  const project = path.join(inject('scratch'), 'from-git');
  await install(project, [`git+${pathToFileURL(repository).href}`]);

  expect(installedPackages(project)).toEqual(installedPackages(bare));
  expect(shippedFiles(project)).toEqual(shippedFiles(bare));
  const differing = shippedFiles(bare).filter(
    (file) => readShipped(project, file) !== readShipped(bare, file),
  );
  // The tarball's has no scripts.
  expect(differing).toEqual(['package.json']);
  expect(await run(project, 'node', ['--input-type=module', '-e', importAll])).toBe('');
});

/** What can be told from the built files without installing them. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { originals } from '../../originals/list.ts';
import manifest from '../../package.json' with { type: 'json' };
import { buildBrowserFiles } from '../../scripts/package/build.ts';
import { bundleEntries } from '../../scripts/package/code.ts';
import { listParts, moduleEntries, projectRoot } from '../../scripts/package/entries.ts';
import { readRecordedNames } from '../../scripts/package/public-names.ts';
import { measureSizes } from '../../scripts/package/sizes.ts';
import { writeInto } from '../../scripts/package/write.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'detent-build-'));
const dist = path.join(folder, 'dist');
afterAll(() => rmSync(folder, { recursive: true }));

writeInto(folder, 'package.json', JSON.stringify(manifest));
symlinkSync(path.join(projectRoot, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
await buildBrowserFiles(dist);
const limited = (await measureSizes(dist)).filter(({ budget }) => budget);

async function inBareNode(script) {
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', script],
    {
      cwd: folder,
    },
  );
  return stdout + stderr;
}

/** The names of the folders under `parent` that a bundle of the entry draws on. */
async function foldersBundled(entry, parent) {
  const { moduleIds } = await bundleEntries(dist, [entry]);
  const pattern = new RegExp(`/${parent}/([^/]+)/`);
  return [...new Set(moduleIds.flatMap((id) => pattern.exec(id.replaceAll('\\', '/'))?.[1] ?? []))].sort();
}

test.each(limited)('$name is at most $budget bytes, minified and gzipped', ({ bytes, budget }) => {
  expect(bytes).toBeLessThanOrEqual(budget);
});

test('every entry but the standalone files imports in bare Node, in silence', async () => {
  const imports = moduleEntries().map(({ name }) => `await import('detent/${name}');`);
  expect(await inBareNode(`${imports.join('\n')}\nconsole.log(typeof document);`)).toBe('undefined\n');
});

test('the tags that the entries register are the recorded ones', async () => {
  const imports = moduleEntries().map(({ name }) => `await import('detent/${name}');`);
  const spy = `await import('lit'); customElements.define = (tag) => console.log('<' + tag + '>');`;
  const registered = (await inBareNode([spy, ...imports].join('\n'))).trim().split('\n');
  const recorded = readRecordedNames().filter((name) => name.endsWith('>'));
  expect(new Set(registered)).toEqual(new Set(recorded));
});

test('what the games share cannot be imported', async () => {
  const attempt = (name) => inBareNode(`await import('detent/${name}')`);
  await expect(attempt('originals/shared/screen')).rejects.toThrow('ERR_MODULE_NOT_FOUND');
  await expect(attempt('dist/internal/kit/index.js')).rejects.toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED');
});

describe('a bundle', () => {
  test.each(listParts())('of kit/%s holds no other part', async (part) => {
    expect(await foldersBundled(`kit/${part}`, 'internal/kit/parts')).toEqual([part]);
  });

  test.each(originals)('of originals/%s holds no other game', async (game) => {
    expect(await foldersBundled(`originals/${game}`, 'internal/originals')).toEqual([game, 'shared'].sort());
  });

  test.each(['tokens', ...originals.map((game) => `originals/${game}/engine`)])(
    'of %s holds no Lit',
    async (entry) => {
      expect(await foldersBundled(entry, 'node_modules')).toEqual([]);
    },
  );

  test('of a part holds Lit, only the tokens that the part reads, and no comments', async () => {
    const { code } = await bundleEntries(dist, ['kit/key']);
    expect(await foldersBundled('kit/key', 'node_modules')).toContain('lit-html');
    expect(code).toContain('--dt-color-key');
    expect(code).not.toMatch(/--dt-color-lcd|--dt-art-|\/\* /);
  });
});

test.each(['tokens.css', 'finishes/walnut.css'])('%s finds its fonts', (sheet) => {
  const file = path.join(dist, sheet);
  const fonts = [...readFileSync(file, 'utf8').matchAll(/url\('(.+?\.woff2)'\)/g)].map(([, url]) => url);
  expect(fonts).toHaveLength(2);
  for (const font of fonts) expect(readFileSync(path.join(file, '..', font), 'latin1')).toMatch(/^wOF2/);
});

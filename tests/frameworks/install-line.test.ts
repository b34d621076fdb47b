/** The install line as copied, in each shell and package manager. */
import { cpSync, existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, inject, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { findOnPath } from '../../scripts/browser.mjs';
import { serveFiles } from '../../scripts/file-server.ts';
import { writeInto } from '../../scripts/package/write.ts';
import { installLine, tarballName } from '../../stories/copy/install.ts';
import { currentNodeFirst, install, run } from '../package/support/shell.ts';

const scratch = inject('scratch');
// A shell would act on these signs.
const under = "team's(kit);v1/";
cpSync(inject('tarball'), path.join(scratch, 'site', under, 'downloads', tarballName(manifest.version)));

test.for([
  ['npm@10', 'sh'],
  ['npm@11', 'sh'],
  ['npm@12', 'sh'],
  ['npm@12', 'pwsh'],
  ['pnpm@12', 'sh'],
  ['pnpm@12', 'pwsh'],
])('%s in %s installs, and installs again with the Storybook gone', async ([release, shell], { skip }) => {
  skip(!findOnPath(shell), `${shell} is not on PATH`);
  const [manager, major] = release.split('@');
  const tools = path.join(scratch, release);
  if (!existsSync(tools)) await install(tools, [release]);
  const PATH = [path.join(tools, 'node_modules/.bin'), currentNodeFirst].join(path.delimiter);
  const project = path.join(scratch, `${manager}-${major}-${shell}`);
  const type = (line) => run(project, shell, ['-c', line], PATH);
  writeInto(project, 'package.json', '{}\n');
  expect(await type(`${manager} --version`)).toMatch(new RegExp(`^${major}\\.`, 'm'));

  const storybook = await serveFiles(path.join(scratch, 'site'));
  await type(installLine(storybook.origin + under, manifest.version, manager)).finally(() =>
    storybook.close(),
  );
  rmSync(path.join(project, 'node_modules'), { recursive: true });
  await type(manager === 'npm' ? 'npm ci' : 'pnpm install --frozen-lockfile');

  const script = "console.log((await import('detent/kit/key')).DtKey.name)";
  expect(await run(project, 'node', ['--input-type=module', '-e', script])).toBe('DtKey\n');
});

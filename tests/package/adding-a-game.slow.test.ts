/** Follows docs/adding-a-game.md in a copy of the project. */
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, inject, test } from 'vitest';
import { projectRoot } from '../../scripts/package/entries.ts';
import { writeInto } from '../../scripts/package/write.ts';
import { run } from './support/shell.ts';

const copy = path.join(inject('scratch'), 'sixth-game');
const read = (file) => readFileSync(path.join(copy, file), 'utf8');
const tool = (name, ...args) => run(copy, `node_modules/.bin/${name}`, args);

/** One by one, so that the copy's caches are its own. */
function linkDependencies() {
  const installed = path.join(projectRoot, 'node_modules');
  mkdirSync(path.join(copy, 'node_modules'));
  for (const name of readdirSync(installed).filter((entry) => entry === '.bin' || !entry.startsWith('.'))) {
    symlinkSync(path.join(installed, name), path.join(copy, 'node_modules', name));
  }
}

cpSync(inject('sources'), copy, { recursive: true });
linkDependencies();
const listings = read('docs/adding-a-game.md').matchAll(/^`(\S+\.ts)`\s+```ts\r?\n([^]*?)^```/gm);
for (const [, file, source] of listings) writeInto(copy, file, source);
writeInto(copy, 'originals/list.ts', read('originals/list.ts').replace('= [', "= ['drip', "));

test('the new game type-checks, and passes the linter', async () => {
  expect(await tool('tsc', '--project', 'tsconfig.source.json')).toBe('');
  await tool('oxlint', '--deny-warnings', 'originals/drip', 'stories/originals/drip.stories.ts');
});

test('the new game passes both contracts', async () => {
  const files = ['originals/drip', 'tests/contracts/handheld'];
  const report = await tool(
    'vitest',
    'run',
    '--project=unit',
    '--project=browser',
    '-t',
    '^(Drip|drip)\\b',
    ...files,
  );
  expect(report).toMatch(/Test Files +2 passed/);
});

test('the new game is in the package', async () => {
  await run(copy, 'node', ['scripts/build.ts']);
  const script = "console.log((await import('detent/originals/drip/engine')).createDrip().state.phase)";
  expect(await run(copy, 'node', ['--input-type=module', '-e', script])).toBe('playing\n');
  for (const file of ['standalone/drip.js', 'tokens.css', 'react.d.ts', 'custom-elements.json', 'llms.txt']) {
    expect(read(`dist/${file}`), file).toContain('dt-drip');
  }
});

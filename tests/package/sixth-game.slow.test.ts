/** Adds a game to a copy of the project, as the end of docs/adding-a-game.md says to. */
import { cpSync, globSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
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
const asAdder = (text) => text.replaceAll('snake', 'adder').replaceAll('Snake', 'Adder');
for (const file of globSync(['originals/snake/**/*.ts', 'stories/originals/snake.*'], { cwd: copy }))
  writeInto(copy, asAdder(file), asAdder(read(file)));
writeInto(copy, 'originals/list.ts', read('originals/list.ts').replace('= [', "= ['adder', "));

test('the new game type-checks, and passes the linter', async () => {
  expect(await tool('tsc', '--project', 'tsconfig.source.json')).toBe('');
  await tool('oxlint', '--deny-warnings', 'originals/adder', 'stories/originals/adder.stories.ts');
});

test('the new game passes both contracts', async () => {
  const files = ['originals/adder/engine/contract', 'tests/contracts/handheld'];
  const report = await tool(
    'vitest',
    'run',
    '--project=unit',
    '--project=browser',
    '-t',
    '^(Adder|adder)\\b',
    ...files,
  );
  expect(report).toMatch(/Test Files +2 passed/);
});

test('the new game is in the package', async () => {
  await run(copy, 'node', ['scripts/build.ts']);
  const script = "console.log((await import('detent/originals/adder/engine')).createAdder().state.phase)";
  expect(await run(copy, 'node', ['--input-type=module', '-e', script])).toBe('playing\n');
  for (const file of [
    'standalone/adder.js',
    'tokens.css',
    'react.d.ts',
    'custom-elements.json',
    'llms.txt',
  ]) {
    expect(read(`dist/${file}`), file).toContain('dt-adder');
  }
});

import path from 'node:path';
import { afterAll } from 'vitest';
import { kebabCase } from '../../stories/copy/markup.ts';
import { examples } from '../package/support/app.ts';
import { run } from '../package/support/shell.ts';
import { serve } from '../package/support/site.ts';
import { createProject, pages, probe, testPastedSnippets, whenReady } from './support.ts';

/** The states of one part share a selector, and here they share an app. */
const pasted = (example) =>
  example.code.angular
    .replace(/selector: 'app-[^']+'/, `selector: 'app-${kebabCase(example.id)}'`)
    .replace(/export class (\w+Example)/, 'export default class $1')
    .replace(
      /readonly control = .*/,
      `$&\nconstructor() { ${probe(example, 'this.control.value', 'this.control.setValue(to)')} }`,
    );

const loaders = Object.entries(pages).map(
  ([name, shown]) =>
    `'${name}': [${shown.map(({ id }) => `['${id}', () => import('./pasted/${id}')]`).join(', ')}]`,
);

const build = {
  builder: '@angular/build:application',
  options: {
    browser: 'src/main.ts',
    tsConfig: 'tsconfig.json',
    styles: ['src/styles.css'],
    outputPath: 'dist',
    optimization: false,
  },
};

const app = await createProject(
  'angular',
  [
    ...['core', 'common', 'compiler', 'compiler-cli', 'forms', 'platform-browser'].map(
      (name) => `@angular/${name}@22.3.4`,
    ),
    '@angular/build@22.3.1',
    '@angular/cli@22.3.1',
    'rxjs@7',
    'typescript@6.0',
  ],
  {
    'angular.json': JSON.stringify({
      version: 1,
      cli: { analytics: false },
      projects: { app: { projectType: 'application', root: '', sourceRoot: 'src', architect: { build } } },
    }),
    // As `ng new` sets them.
    'tsconfig.json': JSON.stringify({
      compilerOptions: {
        strict: true,
        noImplicitOverride: true,
        noPropertyAccessFromIndexSignature: true,
        noImplicitReturns: true,
        skipLibCheck: true,
        isolatedModules: true,
        experimentalDecorators: true,
        target: 'es2022',
        module: 'preserve',
      },
      angularCompilerOptions: { strictTemplates: true },
      include: ['src'],
    }),
    'src/index.html':
      '<!doctype html><html lang="en"><head><link rel="icon" href="data:,"></head><body></body></html>',
    'src/styles.css': [...new Set(examples.flatMap(({ code }) => code.angular.match(/@import '.+';/g)))].join(
      '\n',
    ),
    'src/main.ts': `import type { Type } from '@angular/core';
      import { createApplication } from '@angular/platform-browser';
      const pages: Record<string, [string, () => Promise<{ default: Type<unknown> }>][]> = { ${loaders.join(',\n')} };
      void createApplication().then(async (application) => {
        for (const [id, load] of pages[location.search.slice(1)]) {
          const section = document.body.appendChild(document.createElement('section'));
          section.setAttribute('data-id', id);
          application.bootstrap((await load()).default, section);
        }
        await application.whenStable();
        document.body.setAttribute('data-ready', '');
      });`,
    ...Object.fromEntries(examples.map((one) => [`src/pasted/${one.id}.ts`, pasted(one)])),
  },
);
// The build checks the types and the templates too.
await run(app, 'node_modules/.bin/ng', ['build']);
const site = await serve(path.join(app, 'dist/browser'));
afterAll(() => site.close());

testPastedSnippets((name) => whenReady(site.open(`index.html?${name}`)));

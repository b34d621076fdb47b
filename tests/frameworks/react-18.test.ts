import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { examples } from '../package/support/app.ts';
import { run } from '../package/support/shell.ts';
import { serve } from '../package/support/site.ts';
import { createProject, pages, reactPage, testPastedSnippets, whenReady, withReactProbe } from './support.ts';

const app = await createProject(
  'react-18',
  [
    'react@18.3.1',
    'react-dom@18.3.1',
    '@types/react@18',
    '@types/react-dom@18',
    `vite@${manifest.devDependencies.vite}`,
    'typescript@5.9.3',
  ],
  {
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, noEmit: true, jsx: 'react-jsx', target: 'es2022', module: 'preserve' },
      include: ['pasted'],
    }),
    // Only the development build runs effects twice and warns.
    '.env': 'NODE_ENV=development\n',
    'index.html':
      '<!doctype html><link rel="icon" href="data:,"><main></main><script type="module" src="./main.jsx"></script>',
    'main.jsx': `import { StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      const { default: Page } = await import(\`./pages/\${location.search.slice(1)}.tsx\`);
      createRoot(document.querySelector('main')).render(<StrictMode><Page /></StrictMode>);`,
    'one/index.html':
      '<script type="module">import { DtKey } from "detent/react/components"; console.log(DtKey);</script>',
    ...Object.fromEntries(
      examples.map((one) => [`pasted/${one.id}.tsx`, withReactProbe(one, one.code.react18)]),
    ),
    ...Object.fromEntries(
      Object.entries(pages).map(([name, shown]) => [`pages/${name}.tsx`, reactPage(shown, '../pasted')]),
    ),
  },
);
await run(app, 'node_modules/.bin/vite', ['build', '--mode', 'development']);
const site = await serve(path.join(app, 'dist'));
afterAll(() => site.close());

testPastedSnippets((name) => whenReady(site.open(`index.html?${name}`)));

test('the snippets pass strict TypeScript', async () => {
  expect(await run(app, 'node_modules/.bin/tsc', [])).toBe('');
});

test('a bundle of one wrapper holds no other element', async () => {
  await run(app, 'node_modules/.bin/vite', ['build', 'one']);
  const [bundle] = globSync(path.join(app, 'one/dist/assets/*.js'));
  expect(readFileSync(bundle, 'utf8')).toContain('dt-key');
  expect(readFileSync(bundle, 'utf8')).not.toMatch(/dt-(knob|snake)\b/);
});

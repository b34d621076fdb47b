import { afterAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { examples } from '../package/support/app.ts';
import { run } from '../package/support/shell.ts';
import { visit } from '../package/support/site.ts';
import {
  componentName,
  createProject,
  pages,
  probe,
  startServer,
  testPastedSnippets,
  whenReady,
} from './support.ts';

const withProbe = (example) =>
  example.code.svelte.replace(/let (\w+) = \$state.*/, `$&\n${probe(example, '$1', '($1 = to)')}`);

const sveltePage = (shown) => `<script lang="ts">
  import { onMount } from 'svelte';
  ${shown.map((one) => `import ${componentName(one)} from '../../pasted/${one.id}.svelte';`).join('\n')}
  onMount(() => document.body.setAttribute('data-ready', ''));
</script>
${shown.map((one) => `<section data-id="${one.id}"><${componentName(one)} /></section>`).join('\n')}`;

const app = await createProject(
  'sveltekit',
  [
    'svelte@5.63.0',
    '@sveltejs/kit@3.5.3',
    '@sveltejs/adapter-node@6.0.6',
    '@sveltejs/vite-plugin-svelte@7.4.0',
    'svelte-check@4.8.2',
    'typescript@6.0',
    `vite@${manifest.devDependencies.vite}`,
  ],
  {
    'vite.config.js': `import adapter from '@sveltejs/adapter-node';
      import { sveltekit } from '@sveltejs/kit/vite';
      export default { plugins: [sveltekit({ adapter: adapter() })] };`,
    'check.json': JSON.stringify({
      compilerOptions: {
        strict: true,
        skipLibCheck: true,
        target: 'es2022',
        module: 'preserve',
        moduleResolution: 'bundler',
        verbatimModuleSyntax: true,
      },
      include: ['src/pasted'],
    }),
    'src/app.html':
      '<!doctype html><html lang="en"><head><link rel="icon" href="data:,">%sveltekit.head%</head><body><div>%sveltekit.body%</div></body></html>',
    ...Object.fromEntries(examples.map((one) => [`src/pasted/${one.id}.svelte`, withProbe(one)])),
    ...Object.fromEntries(
      Object.entries(pages).map(([name, shown]) => [`src/routes/${name}/+page.svelte`, sveltePage(shown)]),
    ),
  },
);
await run(app, 'node_modules/.bin/vite', ['build']);
const site = await visit(await startServer(app, ['build']));
afterAll(() => site.close());

testPastedSnippets((name) => whenReady(site.open(name)));

test('the snippets pass svelte-check', async () => {
  const report = await run(app, 'node_modules/.bin/svelte-check', [
    '--tsconfig',
    './check.json',
    '--output',
    'human',
  ]);
  expect(report).toContain('0 errors and 0 warnings');
});

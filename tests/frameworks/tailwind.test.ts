import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { finishTokens } from '../../tokens/index.ts';
import { fromGuide } from '../package/support/app.ts';
import { run } from '../package/support/shell.ts';
import { serve } from '../package/support/site.ts';
import { createProject } from './support.ts';

const app = await createProject(
  'tailwind',
  [
    'tailwindcss@4.3.5',
    '@tailwindcss/vite@4.3.5',
    '@tailwindcss/postcss@4.3.5',
    `vite@${manifest.devDependencies.vite}`,
  ],
  {
    'plugin.config.js': `import tailwind from '@tailwindcss/vite';
      export default { base: './', plugins: [tailwind()], build: { outDir: 'built/plugin' } };`,
    'postcss.vite.js': `import tailwind from '@tailwindcss/postcss';
      export default { base: './', css: { postcss: { plugins: [tailwind()] } }, build: { outDir: 'built/postcss' } };`,
    '.gitignore': 'built\nnode_modules\n',
    'app.css': fromGuide('css', 'libraries'),
    'index.html': `<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="./app.css">
      <script type="module">import 'detent/kit';</script>
      <div data-finish="walnut"><p id="outer" class="bg-accent font-label">Outer</p>
      <div data-finish="cobalt"><p id="inner" class="bg-accent">Inner</p></div>
      <dt-panel><dt-key>Go</dt-key></dt-panel></div>`,
  },
);
for (const config of ['plugin.config.js', 'postcss.vite.js'])
  await run(app, 'node_modules/.bin/vite', ['build', '-c', config]);
const site = await serve(path.join(app, 'built'));
afterAll(() => site.close());

const rgb = (hex) =>
  `rgb(${hex
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16))
    .join(', ')})`;

test.each(['plugin', 'postcss'])(
  "through the %s, the guide's theme follows nested finishes, and the font loads",
  async (way) => {
    const page = await site.open(`${way}/index.html`);
    const style = (selector, name) =>
      page.locator(selector).evaluate((node, key) => getComputedStyle(node)[key], name);
    expect(await style('#outer', 'backgroundColor')).toBe(rgb(finishTokens.walnut['color.accent']));
    expect(await style('#inner', 'backgroundColor')).toBe(rgb(finishTokens.cobalt['color.accent']));
    const family = (await style('#outer', 'fontFamily')).split(',')[0];
    expect(
      await page.evaluate(async (font) => (await document.fonts.load(`600 12px ${font}`)).length, family),
    ).toBeGreaterThan(0);
    // Tailwind's reset takes the padding off every element, and a page's rule beats `:host`.
    expect(await style('dt-panel', 'paddingTop')).not.toBe('0px');
  },
);

/** A user's project, written from docs/visual-testing.md: a React Storybook, and a Playwright test. */
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { launchOptions } from '../../scripts/browser.mjs';
import { serveFiles } from '../../scripts/file-server.ts';
import { projectRoot } from '../../scripts/package/entries.ts';
import { writeInto } from '../../scripts/package/write.ts';
import { install, run } from './support/shell.ts';
import { serve } from './support/site.ts';

const { storybook, react, vite, playwright } = manifest.devDependencies;
const app = path.join(inject('scratch'), 'visual-testing');
const guide = fs.readFileSync(path.join(projectRoot, 'docs/visual-testing.md'), 'utf8');

/** The block of the guide that starts with this file's name. */
function fromGuide(file: string): string {
  const block = guide.split('```').find((each) => each.includes(`\n// ${file}\n`));
  if (!block) throw new Error(`The guide has no ${file}.`);
  return block.slice(block.indexOf('\n'));
}

beforeAll(() =>
  install(app, [
    inject('tarball'),
    ...['storybook', '@storybook/react-vite'].map((name) => `${name}@${storybook}`),
    ...['react', 'react-dom'].map((name) => `${name}@${react}`),
    `vite@${vite}`,
    `@playwright/test@${playwright}`,
  ]),
);

test("a fresh React Storybook shows a user's story in 24 looks, in one page and in frames", async () => {
  writeInto(app, '.storybook/main.js', fromGuide('.storybook/main.js'));
  writeInto(app, '.storybook/preview.js', "export default { parameters: { layout: 'padded' } };");
  // The frames are what every other renderer gets.
  const either = "{ createElement: location.search.includes('frames') ? undefined : createElement }";
  writeInto(
    app,
    '.storybook/detent.js',
    fromGuide('.storybook/detent.js').replace('{ createElement })', `${either})`),
  );
  writeInto(
    app,
    'src/own.stories.jsx',
    `import React from 'react';
export default { title: 'Own' };
export const Player = { render: function Player() { return <dt-panel><dt-key>{React.useState('Play')[0]}</dt-key></dt-panel>; } };`,
  );
  await run(app, 'npx', ['storybook', 'build', '--disable-telemetry', '--quiet']);
  const site = await serve(path.join(app, 'storybook-static'));
  onTestFinished(() => site.close());
  const story = 'iframe.html?id=own--player&viewMode=story';
  const lookOf = (key: Element) =>
    ['color-key', 'color-case-top', 'volume-depth']
      .map((token) => getComputedStyle(key).getPropertyValue(`--dt-${token}`))
      .join();

  const sheet = await site.open(`${story}&globals=finish:all;volume:both`);
  await sheet.getByText('Olive, quiet').waitFor();
  const keys = await sheet.locator('dt-key').all();
  const looks = await Promise.all(keys.map((key) => key.evaluate(lookOf)));
  expect([keys.length, new Set(looks).size]).toEqual([24, 24]);

  const framed = await site.open(`${story}&frames&globals=finish:graphite;volume:both`);
  const frame = framed.locator('iframe[title="Graphite, quiet"][height]');
  await frame.waitFor();
  expect(await frame.contentFrame().locator('dt-key').evaluate(lookOf)).toBe(looks[3]);

  const manager = await site.open('index.html?path=/story/own--player');
  await manager.getByText('Aluminium', { exact: true }).click();
  await manager.getByText('Graphite', { exact: true }).click();
  await manager
    .frameLocator('#storybook-preview-iframe')
    .locator('#storybook-root[data-finish=graphite] dt-key')
    .waitFor();
});

test("the guide's Playwright test passes twice running, and fails when one token moves by 2 in 255", async () => {
  const dist = path.join(app, 'node_modules/detent/dist');
  const server = await serveFiles(dist);
  onTestFinished(() => server.close());
  server.files.set(
    'index.html',
    `<!doctype html><link rel="stylesheet" href="tokens.css">
<script type="module">import './standalone/kit.js'; import './standalone/snake.js';</script>
<body data-finish="brass" style="display: flex; align-items: start"><dt-snake style="width: 200px"></dt-snake>
<dt-panel><dt-key>Play</dt-key><dt-meter value="70"></dt-meter><dt-lamp color="red" blink></dt-lamp></dt-panel>`,
  );
  const { executablePath, args } = launchOptions();
  const use = {
    baseURL: `${server.origin}`,
    viewport: { width: 560, height: 400 },
    launchOptions: { executablePath, args: [...args, '--disable-gpu'] },
  };
  const config = { use, timeout: 240_000, expect: { timeout: 120_000 }, workers: 1, reporter: 'list' };
  writeInto(app, 'playwright.config.js', `export default ${JSON.stringify(config)};`);
  writeInto(app, 'looks.spec.js', fromGuide('looks.spec.js').replace("goto('/')", "goto('/index.html')"));
  const playwrightTest = (...options: string[]) =>
    run(app, 'npx', ['playwright', 'test', '--grep', 'walnut|olive-quiet', ...options]);

  await playwrightTest('--update-snapshots');
  for (const _ of [1, 2]) expect(await playwrightTest()).toContain('3 passed');

  const css = fs.readFileSync(path.join(dist, 'tokens.css'), 'utf8');
  const nudge = (_: string, before: string, red: string) =>
    before + (parseInt(red, 16) - 2).toString(16).padStart(2, '0');
  server.files.set('tokens.css', css.replace(/(\[data-finish=.?walnut[^}]*?--dt-color-key: ?#)(..)/, nudge));
  await expect(playwrightTest()).rejects.toThrow(/2 failed[^]*1 passed/);
});

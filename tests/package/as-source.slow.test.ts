/** The build rewrites CSS, markup and names, and every other test of the look runs the source. */
import path from 'node:path';
import { build } from 'rolldown';
import { afterAll, expect, inject, test } from 'vitest';
import { nativeCss } from '../../kit/native/native.ts';
import { originals } from '../../originals/list.ts';
import { projectRoot } from '../../scripts/package/entries.ts';
import { everySample, variants } from '../contracts/parts/samples.ts';
import { laidOut, serve } from './support/site.ts';

const dist = './node_modules/detent/dist';
const site = await serve(inject('bareInstall'));
afterAll(() => site.close());

async function bundleSource(entry: string) {
  const { output } = await build({
    cwd: projectRoot,
    input: path.join(projectRoot, entry),
    platform: 'browser',
    transform: { target: 'es2022' },
    write: false,
  });
  return output[0].code;
}

async function picture(name: string, script: string, native: string, body: string) {
  site.files.set(
    `${name}.html`,
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <link rel="stylesheet" href="${dist}/tokens.css"><link rel="stylesheet" href="${native}">
    <script type="module" src="${script}"></script><body data-finish="walnut">${body}`,
  );
  const page = await site.open(`${name}.html`, {
    viewport: { width: 1100, height: 2000 },
    reducedMotion: 'reduce',
  });
  await laidOut(page);
  return () => page.screenshot();
}

test.each([
  ['kit', 'kit/index.ts', `<dt-panel>${everySample}${variants.join(' ')}<input value="Hi"></dt-panel>`],
  ...originals.map((game) => [
    game,
    `originals/${game}/index.ts`,
    `<dt-${game} seed="7" storage="off"></dt-${game}>
    <script type="module">document.querySelector('[seed]').hooks.hold()</script>`,
  ]),
])('standalone/%s.js draws just what its source does', async (name, entry, body) => {
  site.files.set(`${name}-source.js`, await bundleSource(entry));
  site.files.set('native-source.css', nativeCss);
  const source = await picture(`${name}-source`, `${name}-source.js`, 'native-source.css', body);
  const built = await picture(name, `${dist}/standalone/${name}.js`, `${dist}/native.css`, body);
  await expect.poll(async () => (await built()).equals(await source()), { timeout: 120_000 }).toBe(true);
});

/** Follows docs/adding-a-game.md in a user's own project, which has only the packed package. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, inject, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { writeInto } from '../../scripts/package/write.ts';
import { install, run } from './support/shell.ts';
import { laidOut, serve } from './support/site.ts';

const app = path.join(inject('scratch'), 'own-game');
await install(app, [inject('tarball'), `vite@${manifest.devDependencies.vite}`, 'typescript@5.9.3']);
const guide = readFileSync(path.join(app, 'node_modules/detent/docs/adding-a-game.md'), 'utf8');
const listings = [...guide.matchAll(/^`(\S+)`\s+```\w+\r?\n([^]*?)^```/gm)];
for (const [, file, source] of listings) writeInto(app, file, source);
await run(app, 'node_modules/.bin/vite', ['build']);
const site = await serve(path.join(app, 'dist'));
afterAll(() => site.close());

const typeCheck = (file) =>
  run(app, 'node_modules/.bin/tsc', [
    ...'--strict --noEmit --target es2022 --module preserve'.split(' '),
    file,
  ]);

test('the game is three files, and under 120 lines', () => {
  expect(listings.map(([, file]) => file)).toEqual(['engine.ts', 'drip.ts', 'index.html']);
  expect(listings.flatMap(([, , source]) => source.trimEnd().split('\n')).length).toBeLessThan(120);
});

test('it passes strict TypeScript, which refuses a name that it has not declared', async () => {
  expect(await typeCheck('drip.ts')).toBe('');
  const source = listings[1][2]
    .replace("text('missed')", "text('mist')")
    .replace('play(type)', "play('bang')");
  writeInto(app, 'misspelt.ts', source.replace('key(game, way', "key(game, 'jump'"));
  await expect(typeCheck('misspelt.ts')).rejects.toThrow(/"jump"[^]*"bang"[^]*"mist"/);
});

test('it plays from the keyboard, and has its best score after a reload', async () => {
  const page = await site.open('index.html');
  await laidOut(page);
  await page.locator('drip-game').focus();
  await page.keyboard.press('Enter');
  // The first drop falls into the cup, and one of the next few misses it.
  await page.waitForFunction(() => document.querySelector('drip-game').hooks.state.score > 0);
  await page.keyboard.down('ArrowLeft');
  await page.waitForFunction(() => document.querySelector('drip-game').hooks.status === 'over');
  const { score, cup } = await page.evaluate(() => document.querySelector('drip-game').hooks.state);
  expect(cup).toBeLessThan(80);
  await page.reload();
  await expect
    .poll(() => page.getByRole('img', { name: `Best: ${score}` }).count(), { timeout: 30_000 })
    .toBe(1);
});

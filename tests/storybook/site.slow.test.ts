/** Builds the static Storybook under a sub-path, and uses it as a visitor would. */
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { projectRoot } from '../../scripts/package/entries.ts';
import { run } from '../package/support/shell.ts';
import { laidOut, serve } from '../package/support/site.ts';

const folder = path.join(inject('scratch'), 'storybook');
const base = 'some/path/';
const desk = { viewport: { width: 1440, height: 900 }, permissions: ['clipboard-read', 'clipboard-write'] };
let site;

beforeAll(async () => {
  await run(projectRoot, process.execPath, ['.storybook/site/build.ts', '--out', path.join(folder, base)]);
  site = await serve(folder);
  return site.close;
});

async function openManager(query) {
  const page = await site.open(`${base}index.html${query}`, desk);
  return { page, preview: page.frameLocator('#storybook-preview-iframe') };
}

/** The button says how it went only for a moment, so the page itself watches for that. */
async function copied(page, name) {
  const button = page.getByRole('button', { name });
  const watcher = await button.evaluateHandle((element) => ({
    notice: new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(element.textContent));
      observer.observe(element, { subtree: true, childList: true, characterData: true });
    }),
  }));
  await button.click();
  expect(await watcher.evaluate(({ notice }) => notice)).toBe('Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Left to run, Snake meets the wall in seconds. Unlike a held game, this one still pauses if it loses the focus. */
function stopFrames(game) {
  return game.evaluate(() => void (window.requestAnimationFrame = () => 0));
}

test('it opens on the welcome page, where a finish repaints the game and leaves its run alone', async () => {
  const { preview } = await openManager('');
  const game = preview.locator('.cover dt-snake');
  await game.evaluate(({ hooks }) => (hooks.start(), hooks.hold()));
  await preview.getByRole('button', { name: 'Walnut' }).click();
  await preview.locator('[data-finish=walnut] .cover').waitFor();
  expect(await game.evaluate(({ hooks }) => hooks.status)).toBe('playing');

  const downloads = await preview
    .locator('a[download]')
    .evaluateAll((links) => links.map(({ href }) => href));
  expect(downloads).not.toEqual([]);
  for (const address of downloads) {
    expect((await fetch(address, { method: 'HEAD' })).status, address).toBe(200);
  }
});

test('the panels follow the controls and the toolbar, and the copied page plays', async () => {
  const { page } = await openManager('?path=/story/originals-snake--options&globals=finish:walnut');
  await page.getByRole('tab', { name: 'Controls' }).click();
  await page.locator('input[name=seed]').fill('41');
  await page.getByRole('tab', { name: 'Prompt' }).click();
  await page.getByText('seed: 41').waitFor();
  expect(await copied(page, 'Copy prompt')).toContain('in the walnut finish');

  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByLabel('Files from').selectOption('unpacked');
  const code = await copied(page, 'Copy code');
  await run(folder, 'tar', ['xzf', new URL(/http\S+?tgz/.exec(code)[0]).pathname.slice(1)]);
  writeFileSync(path.join(folder, 'pasted.html'), code);

  const game = (await site.open('pasted.html')).locator('dt-snake[data-finish=walnut][seed="41"]');
  await stopFrames(game);
  await game.locator('[data-control=start]').click();
  expect(await game.evaluate(({ hooks }) => hooks.status)).toBe('playing');
});

test('the keys of Methods leave the game its focus', async () => {
  const { preview } = await openManager('?path=/story/originals-snake--methods');
  await preview.getByText('> mount(container)').waitFor();
  await stopFrames(preview.locator('dt-snake'));
  for (const legend of ['start', 'sound off', 'hold']) {
    await preview.locator('.bench-keys dt-key', { hasText: legend }).click();
  }
  const read = (game) => [game.hooks.status, game.matches(':focus-within')];
  expect(await preview.locator('dt-snake').evaluate(read)).toEqual(['playing', true]);
});

test('a link leads to another page, from its top, and keeps the finish', async () => {
  const { page, preview } = await openManager('?path=/docs/originals-snake--docs&globals=finish:brass');
  await preview.locator('.callouts').getByRole('link', { name: 'LCD' }).click();
  await preview.getByRole('heading', { name: 'LCD', level: 1 }).waitFor();
  expect(await preview.locator('body').evaluate(() => scrollY)).toBe(0);
  expect(await preview.locator('.look').first().getAttribute('data-finish')).toBe('brass');
  expect(page.url()).toContain('kit-lcd--docs');
});

test('a finish on its page leads to its tokens', async () => {
  const { preview } = await openManager('?path=/docs/foundations-finishes--docs');
  await preview.getByRole('link', { name: 'Olive' }).click();
  await preview.getByRole('heading', { name: 'Tokens', level: 1 }).waitFor();
  await expect.poll(() => preview.locator('.lede').innerText()).toContain('in Olive');
});

test('every docs page fits a phone, and axe finds nothing on it', async () => {
  const { entries } = JSON.parse(readFileSync(path.join(folder, base, 'index.json'), 'utf8'));
  const pages = Object.values(entries).filter(({ type }) => type === 'docs');
  expect(pages.map(({ id }) => id)).toContain('welcome--docs');
  const faults = [];
  for (const { id } of pages) {
    // A tab for each, because leaving a page fails whatever it is still fetching.
    const page = await site.open(`${base}iframe.html?id=${id}&viewMode=docs`, {
      viewport: { width: 360, height: 740 },
    });
    await page.locator('.manual').waitFor();
    await laidOut(page);
    await page.evaluate(axe.source);
    const found = await page.evaluate(async () => {
      const { violations } = await window.axe.run('.manual');
      const spill = document.documentElement.scrollWidth - innerWidth;
      return [
        ...violations.map((fault) => `${fault.id} at ${fault.nodes[0].target}`),
        ...(spill > 0 ? [`${spill} px too wide`] : []),
      ];
    });
    faults.push(...found.map((fault) => `${id}: ${fault}`));
    await page.close();
  }
  expect(faults).toEqual([]);
});

describe('a recipe', () => {
  async function openRecipe(id, prepare) {
    const page = await site.open(`${base}iframe.html?id=${id}`, { prepare });
    await page.locator('manual-example dt-panel').first().waitFor();
    return page;
  }

  /** Taps whatever is sent to the speakers. */
  function listen() {
    const { connect } = AudioNode.prototype;
    let analyser;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode)
        connect.call(this, (analyser ??= this.context.createAnalyser()));
      return connect.call(this, target);
    };
    window.loudness = () => {
      const samples = new Float32Array(2048);
      analyser?.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    };
  }

  test('the synthesiser sounds while a key is down, and then falls silent', async () => {
    const page = await openRecipe('recipes-synthesiser--panel', (opened) => opened.addInitScript(listen));
    const loudness = () => expect.poll(() => page.evaluate(() => window.loudness()));
    await page.getByRole('button', { name: 'E3' }).hover();
    await page.mouse.down();
    await loudness().toBeGreaterThan(0.05);
    await page.mouse.up();
    await loudness().toBeLessThan(0.001);
    await page.keyboard.down('g');
    await page.getByRole('slider', { name: 'Echo, Echo' }).fill('0');
    await page.locator('dt-knob').first().click();
    await loudness().toBeGreaterThan(0.05);
    await expect
      .poll(() =>
        page
          .locator('dt-meter')
          .first()
          .evaluate(({ value }) => value),
      )
      .toBeGreaterThan(-12);
    expect(await page.getByRole('button', { name: 'G3', pressed: true }).count()).toBe(1);
  });

  test("the mixer's meters follow its sound, and solo silences the other channels", async () => {
    const page = await openRecipe('recipes-mixer--desk');
    const level = (name) =>
      expect.poll(() => page.locator(`dt-bar[label="${name} peak"]`).evaluate(({ value }) => value));
    await page.getByRole('button', { name: 'Play' }).click();
    await level('Bass').toBeGreaterThan(-24);
    await page.getByRole('group', { name: 'Keys' }).getByRole('button', { name: 'Solo' }).click();
    await level('Bass').toBeLessThan(-60);
    await level('Keys').toBeGreaterThan(-30);
  });

  test('the thermostat turns to a field that is not valid, and opens its help', async () => {
    const page = await openRecipe('recipes-thermostat--wall');
    await page.getByRole('tab', { name: 'Setup' }).click();
    await page.getByRole('textbox', { name: 'Room' }).fill('');
    await page.getByRole('tab', { name: 'Now' }).click();
    await page.getByRole('button', { name: 'Save' }).click();
    await page.locator('[name=room]:focus').waitFor();
    await page.getByRole('button', { name: 'Help' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('the timer counts down, pauses and rings', async () => {
    const page = await openRecipe('recipes-kitchen-timer--timer', (opened) => opened.clock.install());
    const reading = () => page.locator('dt-digits').evaluate(({ value }) => value);
    const key = page.locator('dt-key[variant=primary]');
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await key.click();
    await page.clock.fastForward(61_000);
    await key.click();
    await page.clock.fastForward(61_000);
    expect(await reading()).toBe('10:59');
    await key.click();
    await page.clock.fastForward(660_000);
    expect([await reading(), await page.locator('output').textContent()]).toEqual(['00:00', 'Done']);
  });
});

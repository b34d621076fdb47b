/** Builds the static Storybook under a sub-path, and uses it as a visitor would. */
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { listParts, projectRoot } from '../../scripts/package/entries.ts';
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

async function openManager(query, visit = desk) {
  const page = await site.open(`${base}index.html${query}`, visit);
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
  // The story's own check ends by mounting the game again and clearing the log.
  const isReady = ({ mounts, log }) => mounts > 0 && log.length === 0;
  await expect.poll(() => preview.locator('manual-methods').evaluate(isReady)).toBe(true);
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

test('a link to a section lands on it with a finish chosen, and one press of Back returns', async () => {
  const { page, preview } = await openManager('?path=/docs/guides-storybook--docs&globals=finish:walnut');
  await preview.getByRole('link', { name: 'Editors and assistants' }).click();
  const top = () =>
    preview
      .locator('#editors-and-assistants')
      .evaluate((heading) => [scrollY > 0, heading.getBoundingClientRect().top < innerHeight]);
  await expect.poll(top).toEqual([true, true]);
  await expect
    .poll(() => page.url())
    .toMatch(/frameworks--docs&globals=finish:walnut#editors-and-assistants$/);
  await page.goBack();
  await preview.getByRole('heading', { name: 'The Storybook', level: 1 }).waitFor();
});

describe('what the visitor sets', () => {
  test('by working a part reaches its code and address, and outlasts the next edit', async () => {
    const { page, preview } = await openManager('?path=/story/kit-knob--smooth');
    await preview.locator('dt-knob').press('ArrowUp');
    await expect.poll(() => page.url()).toContain('value:66');
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => page.locator('.detent-panel:visible').innerText()).toContain('value="67"');
    await page.getByRole('tab', { name: 'Controls' }).click();
    await page.getByRole('row', { name: /^step/ }).getByRole('button', { name: 'Set string' }).click();
    await page.locator('[name=step]').fill('any');
    await preview.locator('dt-knob[step=any][value="67"]').waitFor();
  });

  test('on a docs page travels in its address, whatever the text', async () => {
    const { page, preview } = await openManager('?path=/docs/kit-switch--docs');
    await preview.locator('manual-workbench dt-switch').click();
    await preview.locator('#control-content').fill('Gain (dB) & 09:30');
    expect(await preview.locator('#control-checked').isChecked()).toBe(false);
    await expect.poll(() => page.url()).toContain('30');
    const shared = await openManager(new URL(page.url()).search);
    const read = ({ checked, textContent }) => [checked, textContent];
    expect(await shared.preview.locator('manual-workbench dt-switch').evaluate(read)).toEqual([
      false,
      'Gain (dB) & 09:30',
    ]);
  });

  test('stays with its own page when the sidebar changes it, and Back brings it again', async () => {
    const { page, preview } = await openManager('?path=/docs/kit-knob--docs');
    const choose = (story) =>
      page.locator(`[href*="kit-knob--${story}"], [data-item-id="kit-knob--${story}"]`).first().click();
    const settings = () => new URL(page.url()).searchParams.get('set');
    const workbenchKnob = preview.locator('manual-workbench dt-knob');
    await preview.locator('#control-label').fill('Gain (dB)');
    await expect.poll(settings).toContain('Gain (dB)');

    await choose('detents');
    await preview.locator('.stage dt-knob[label=Mode]').waitFor();
    expect(settings()).toBeNull();
    await page.goBack();
    expect(await workbenchKnob.getAttribute('label')).toBe('Gain (dB)');

    await choose('smooth');
    await page.getByRole('tab', { name: 'Controls' }).click();
    await page.locator('[name=label]').fill('Level');
    await preview.locator('.stage dt-knob[label=Level]').waitFor();
    await choose('docs');
    expect([await workbenchKnob.getAttribute('label'), settings()]).toEqual(['Volume', null]);
  });

  test("arrives in a story from its address, but only for the story's own controls", async () => {
    const settings = encodeURIComponent(
      JSON.stringify({ label: 'Gain (dB)', onclick: 'alert(1)', style: 'display: none' }),
    );
    const page = await site.open(`${base}iframe.html?id=kit-knob--smooth&set=${settings}`);
    await page.locator('dt-knob[label="Gain (dB)"]:not([onclick], [style])').waitFor();
  });
});

test.each([
  ['a laptop', 'snake', { width: 1280, height: 600 }, 200],
  ['a laptop', 'mirror-delivery', { width: 1280, height: 760 }, 860],
  ['a phone held sideways', 'snake', { width: 740, height: 360 }, 500],
])('on %s, %s fits its frame', async (_, game, viewport, leastWidth) => {
  const { preview } = await openManager(`?path=/story/originals-${game}--play`, { viewport });
  const fit = (element, least) => [
    element.offsetWidth >= least,
    document.documentElement.scrollHeight <= innerHeight,
  ];
  await expect.poll(() => preview.locator(`dt-${game}`).evaluate(fit, leastWidth)).toEqual([true, true]);
});

test.each([
  ['welcome--docs', '.cover dt-snake'],
  ['originals-rim--docs', '.hero dt-rim'],
])('on a phone held sideways, the game on %s is no taller than the window', async (id, game) => {
  const page = await site.open(`${base}iframe.html?id=${id}&viewMode=docs`, {
    viewport: { width: 844, height: 350 },
  });
  const fit = ({ offsetWidth, offsetHeight }) => [offsetWidth > 600, offsetHeight <= innerHeight];
  await expect.poll(() => page.locator(game).evaluate(fit)).toEqual([true, true]);
});

test('the front page loads a game only when it is near, and follows All finishes', async () => {
  const page = await site.open(`${base}iframe.html?id=welcome--docs&viewMode=docs&globals=finish:all`, {
    viewport: { width: 360, height: 640 },
  });
  await page.locator('.look').nth(11).waitFor();
  expect(await page.evaluate(() => customElements.get('dt-zap'))).toBeUndefined();
  await page.locator('.shelf .card').nth(1).scrollIntoViewIfNeeded();
  await page.locator('.shelf dt-tamp [data-control=start]').click();
  expect(await page.locator('.shelf dt-tamp').evaluate(({ hooks }) => hooks.status)).toBe('playing');
});

test("Storybook's manifest lists each part, with its API and a snippet for each story", () => {
  const { components } = JSON.parse(
    readFileSync(path.join(folder, base, 'manifests/components.json'), 'utf8'),
  );
  for (const part of listParts()) {
    const { apiDescription, stories } = components[`kit-${part}`];
    expect(apiDescription).toContain(`detent/kit/${part}`);
    expect(stories[0].snippet).toContain(`<dt-${part}`);
    expect(stories.filter(({ snippet }) => !snippet)).toEqual([]);
  }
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

  async function middlesAt([width, height], page, ...selectors) {
    await page.setViewportSize({ width, height });
    const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
    return boxes.map((box) => Math.round(box.y + box.height / 2));
  }

  test("the synthesiser's lamp stays beside its switch at any width", async () => {
    const page = await openRecipe('recipes-synthesiser--panel');
    for (let width = 320; width <= 640; width += 20) {
      const [lamp, power] = await middlesAt([width, 740], page, 'header dt-lamp', 'header dt-switch');
      expect(lamp, `at ${width} px`).toBe(power);
    }
  });

  test('the synthesiser keeps its scope beside its meters on a phone on its side', async () => {
    const page = await openRecipe('recipes-synthesiser--panel');
    const [meter, scope] = await middlesAt([740, 360], page, 'dt-meter >> nth=0', 'dt-scope');
    expect(Math.abs(scope - meter)).toBeLessThan(5);
  });

  test('in two columns, the synthesiser pairs things of a like height, and keeps its scope low', async () => {
    const page = await openRecipe('recipes-synthesiser--panel');
    for (const width of [520, 640, 710]) {
      const pairs = ['.large', '.tone', '.levels', '.patch', 'dt-pad', 'dt-keyboard'];
      const middles = await middlesAt([width, 740], page, ...pairs);
      for (const at of [0, 2, 4])
        expect(Math.abs(middles[at]! - middles[at + 1]!), `${pairs[at]} at ${width} px`).toBeLessThan(20);
      expect((await page.locator('dt-scope').boundingBox()).height).toBeLessThan(150);
    }
  });

  test("the mixer's two meters stay side by side at any width", async () => {
    const page = await openRecipe('recipes-mixer--desk');
    for (let width = 320; width <= 960; width += 20) {
      const [left, right] = await middlesAt([width, 740], page, 'dt-meter >> nth=0', 'dt-meter >> nth=1');
      expect(left, `at ${width} px`).toBe(right);
    }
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

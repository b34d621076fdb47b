/** The built files on someone else's page. */
import path from 'node:path';
import { afterAll, describe, expect, inject, test } from 'vitest';
import { originals } from '../../originals/list.ts';
import { bundleEntries } from '../../scripts/package/code.ts';
import { elementEntries, standaloneEntries } from '../../scripts/package/entries.ts';
import { laidOut, serve } from './support/site.ts';

const dist = './node_modules/detent/dist';
const tags = elementEntries().map(({ tag }) => tag);
const site = await serve(inject('bareInstall'), {
  'content-security-policy': "default-src 'self'; img-src 'self' data:",
});
afterAll(() => site.close());

function openPage(head, body, options) {
  const name = `page-${site.files.size}.html`;
  site.files.set(
    name,
    `<!doctype html><html lang="en"><title>Test</title>${head}<body>${body}</body></html>`,
  );
  return site.open(name, options);
}

const stylesheet = (href) => `<link rel="stylesheet" href="${href}">`;
const script = (src) => `<script type="module" src="${src}"></script>`;

test('everything draws and plays under a strict content security policy, even when loaded twice', async () => {
  const scripts = standaloneEntries().flatMap(({ name }) => [
    `${dist}/${name}.js`,
    `${dist}/${name}.js?again`,
  ]);
  const page = await openPage(
    stylesheet(`${dist}/tokens.css`) + scripts.map(script).join(''),
    `<div data-finish="walnut">${tags.map((tag) => `<${tag} label="A"></${tag}>`).join('')}</div>`,
  );
  for (const tag of tags) {
    const styled = page
      .locator(`div[data-finish] > ${tag}`)
      .evaluate(({ shadowRoot }) => shadowRoot.adoptedStyleSheets.length);
    expect(await styled, tag).toBeGreaterThan(0);
  }
  for (const game of originals) {
    const element = page.locator(`dt-${game}`);
    await element.scrollIntoViewIfNeeded();
    const status = await element.evaluate(({ hooks }) => {
      hooks.start();
      hooks.step(30);
      return hooks.status;
    });
    expect(status, game).toBe('playing');
  }
  const fonts = await page.evaluate(
    async () => (await document.fonts.load('600 11px "Barlow Semi Condensed"')).length,
  );
  expect(fonts).toBe(1);
});

test.each(originals)("a second copy of %s's file can mount the first copy's element", async (game) => {
  const file = `${dist}/standalone/${game}.js`;
  site.files.set(
    `mount-${game}.js`,
    `import '${file}';
    import { mount } from '${file}?again';
    const { hooks } = mount(document.body, { label: 'Twice' });
    hooks.start();
    hooks.hold();`,
  );
  const page = await openPage(script(`mount-${game}.js`), '');
  const status = await page.locator(`dt-${game}`).evaluate(({ label, hooks }) => [label, hooks.status]);
  expect(status).toEqual(['Twice', 'playing']);
});

test.each(originals)('%s plays and draws the same from its file as from its modules', async (game) => {
  const { code } = await bundleEntries(path.join(inject('bareInstall'), dist), [`originals/${game}`]);
  site.files.set(`bundled-${game}.js`, code);
  const runs = [];
  for (const file of [`${dist}/standalone/${game}.js`, `bundled-${game}.js`]) {
    const page = await openPage(script(file), `<dt-${game} seed="3" motion="reduce"></dt-${game}>`);
    const element = page.locator(`dt-${game}`);
    const state = await element.evaluate(({ hooks }) => {
      hooks.start();
      hooks.hold();
      for (const control of 'right down left up right up left down'.split(' ')) {
        hooks.press(control);
        hooks.step(45);
        hooks.release(control);
      }
      return hooks.state;
    });
    await laidOut(page);
    runs.push([state, (await element.screenshot()).toString('base64')]);
  }
  expect(runs[0]).toEqual(runs[1]);
});

describe.each([
  ['tokens.css', { width: 1200, height: 800 }],
  ['finishes/walnut.css', { width: 360, height: 700 }],
  ['tokens.css', { width: 800, height: 360 }],
])('%s in a window of %j', (sheet, viewport) => {
  site.files.set(
    'layouts.css',
    '.narrow { width: 240px } .row { display: flex } .sized > * { max-width: 200px }',
  );
  const rooms = ['plain', 'narrow', 'row', 'sized'];

  test("keeps each game's box until its script arrives", async () => {
    const games = originals.flatMap((game) => [
      ...rooms.map((room) => `<div class="${room}"><dt-${game}></dt-${game}></div>`),
      `<div><dt-${game} hidden></dt-${game}></div>`,
    ]);
    const page = await openPage(stylesheet('layouts.css') + stylesheet(`${dist}/${sheet}`), games.join(''), {
      viewport,
      reducedMotion: 'reduce',
    });
    const boxes = () =>
      page.$$eval('body > div > *', (elements) =>
        elements.map((element) => {
          const { width, height } = element.getBoundingClientRect();
          return `${element.parentElement.className} ${element.localName}: ${width} x ${height}`;
        }),
      );

    const before = await boxes();
    for (const game of originals)
      await page.addScriptTag({ type: 'module', url: `${dist}/standalone/${game}.js` });
    expect(await page.locator(':not(:defined)').count()).toBe(0);
    expect(await boxes()).toEqual(before);
    expect(before.filter((box) => box.endsWith(' x 0'))).toHaveLength(originals.length);
  });
});

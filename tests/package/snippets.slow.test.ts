/** The Code panel's snippets, pasted into an app and worked in a browser. */
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { elementEntries } from '../../scripts/package/entries.ts';
import { writeInto } from '../../scripts/package/write.ts';
import { bundlers, createApp, examples, fromGuide } from './support/app.ts';
import { controls, expectShown, play, property, work } from './support/drive.ts';
import { run } from './support/shell.ts';
import { serve } from './support/site.ts';

const app = await createApp('snippets', bundlers);
const ofKind = (...kinds) => examples.filter(({ kind }) => kinds.includes(kind));

/** A snippet keeps its state to itself, so one line is added through which a test can reach it. */
const withReactProbe = (code) =>
  code.replace(/const \[(\w+), (\w+)\] = useState.*/, '$&\nglobalThis.probe = { get: () => $1, set: $2 };');
const withVueProbe = (code) =>
  code.replace(
    /const (value|checked) = ref.*/,
    '$&\nglobalThis.probe = { get: () => $1.value, set: (to) => ($1.value = to) };',
  );

/** The states of one part share a component name, and here they share a page. */
function withOwnTag(code, id) {
  return code.replace(
    /customElements\.define\('[^']+'/,
    `export const tag = '${id}-example';\ncustomElements.define(tag`,
  );
}

function paste() {
  cpSync(path.join(import.meta.dirname, 'app'), app, { recursive: true });
  for (const { id, code } of examples) {
    writeInto(app, `${id}.html`, code.html);
    writeInto(app, `pasted/lit/${id}.js`, withOwnTag(code.lit, id));
    writeInto(app, `pasted/react/${id}.tsx`, withReactProbe(code.react));
    writeInto(app, `pasted/vue/${id}.vue`, withVueProbe(code.vue));
    if (code.javascript) writeInto(app, `pasted/javascript/${id}.js`, code.javascript);
  }
  writeInto(app, 'guide.html', fromGuide('html'));
  writeInto(app, 'pasted/react/guide.tsx', fromGuide('jsx'));
  writeInto(app, 'pasted/vue/guide.vue', fromGuide('vue'));
}

paste();
// Only the development builds run effects twice and warn.
writeInto(app, '.env', 'NODE_ENV=development\n');
const buildLog = [
  await run(app, 'node_modules/.bin/vite', ['build', '--mode', 'development']),
  await run(app, 'node_modules/.bin/vite', ['build', '--mode', 'development', '--ssr', 'server.js']),
  await run(app, 'node', ['built-server/server.js']),
].join('');
const rendered = JSON.parse(readFileSync(path.join(app, 'rendered.json'), 'utf8'));
const site = await serve(app);
afterAll(() => site.close());

async function open(flavour, ids) {
  const sections = ids.map((id) => `<section data-id="${id}">${rendered[id]}</section>`);
  const shell = readFileSync(path.join(app, 'built/index.html'), 'utf8');
  site.files.set(
    'built/page.html',
    shell.replace(/<!--.*-->/, () => (flavour === 'hydrated' ? sections.join('') : '')),
  );
  const page = await site.open(`built/page.html?flavour=${flavour}&id=${ids.join('&id=')}`);
  await page.evaluate('window.shown');
  return page;
}

test('every part and game has an example', () => {
  const tags = ofKind('part', 'game').map(({ id }) => `dt-${id}`);
  expect(tags.sort()).toEqual(
    elementEntries()
      .map(({ tag }) => tag)
      .sort(),
  );
});

test('the app builds, and renders on a server, with no warning', () => {
  expect(buildLog).toBe('');
  expect(rendered.knob).toContain('<dt-knob');
});

describe('plain HTML', () => {
  test.each(ofKind('part', 'game', 'recipe'))('$id', async (example) => {
    const body = (await site.open(`${example.id}.html`)).locator('body');
    await expectShown(body, example);
    await work(body, example);
  });

  test("the guide's page", async () => {
    await play((await site.open('guide.html')).locator('dt-snake'));
  });
});

describe.each(['lit', 'react', 'hydrated', 'vue'])('%s', (flavour) => {
  test('every part, in every state', async () => {
    const parts = ofKind('part', 'state');
    const page = await open(
      flavour,
      parts.map(({ id }) => id),
    );
    for (const part of parts) {
      const section = page.locator(`section[data-id="${part.id}"]`);
      await expectShown(section, part);
      await work(section, part);
    }
    await page.evaluate('window.unmount()');
  });

  test.each(ofKind('game', 'recipe'))('$id', async (example) => {
    const page = await open(flavour, [example.id]);
    await expectShown(page.locator('section[data-id]'), example);
    await work(page.locator('section[data-id]'), example);
    await page.evaluate('window.unmount()');
  });
});

test.each(ofKind('game'))('mount adds $id', async (game) => {
  const section = (await open('javascript', [game.id])).locator('section[data-id]');
  await expectShown(section, game);
  await work(section, game);
});

describe.each(['react', 'hydrated', 'vue'])('state in %s', (flavour) => {
  test.each(Object.entries(controls))('follows the %s, and moves it', async (id, { key, holds }) => {
    const page = await open(flavour, [id]);
    const control = page.locator(`dt-${id}`);
    const state = () => page.evaluate('probe.get()');
    const first = await state();
    expect(await property(control, holds)).toBe(first);

    await control.press(key);
    await expect.poll(state).not.toBe(first);
    expect(await state()).toBe(await property(control, holds));

    await page.evaluate((value) => globalThis.probe.set(value), first);
    await expect.poll(() => property(control, holds)).toBe(first);
  });

  test('resets a form to its first values', async () => {
    const page = await open(flavour, ['settings-form']);
    const entries = () => page.locator('form').evaluate((form) => [...new FormData(form)]);
    const first = await entries();
    for (const id of ['knob', 'fader', 'switch'])
      await page.locator(`dt-${id}`).first().press(controls[id].key);
    expect(await entries()).not.toEqual(first);
    await page.locator('dt-key', { hasText: 'Reset' }).click();
    await expect.poll(entries).toEqual(first);
  });

  test("runs the guide's example", async () => {
    const page = await open(flavour, ['guide']);
    const output = () => page.locator('section > * > output').textContent();
    expect(await output()).toBe('40, false, waiting');
    await page.locator('dt-knob').press('ArrowUp');
    await page.locator('dt-switch[name]').press('Space');
    await play(page.locator('dt-snake'));
    await page.keyboard.press('p');
    await expect.poll(output).toMatch(/^41, true, (paused|over)$/);
    expect(await page.locator('form').evaluate((form) => [...new FormData(form)])).toEqual([
      ['gain', '41'],
      ['mute', 'on'],
    ]);
  });
});

describe.each(['react', 'hydrated'])('a reset, as follows a form action in %s', (flavour) => {
  test.each(Object.entries(controls))('leaves the %s in step with its state', async (id, { key, holds }) => {
    const page = await open(flavour, [id]);
    const control = page.locator(`dt-${id}`);
    await control.press(key);
    const moved = await property(control, holds);
    await expect.poll(() => page.evaluate('probe.get()')).toBe(moved);
    await control.evaluate((element) => {
      const form = Object.assign(document.createElement('form'), { id: 'around' });
      element.setAttribute('form', form.id);
      document.body.appendChild(form).reset();
    });
    expect(await control.evaluate(({ form }) => form.id)).toBe('around');
    expect(await property(control, holds)).toBe(moved);
  });
});

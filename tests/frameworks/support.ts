/** What the real apps share: the examples pasted into each, and what must hold on their pages. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import type { Page } from 'playwright';
import { afterAll, expect, inject, test } from 'vitest';
import { writeInto } from '../../scripts/package/write.ts';
import { examples, type Pasted } from '../package/support/app.ts';
import { controls, expectShown, property, work } from '../package/support/drive.ts';
import { install } from '../package/support/shell.ts';

const ofKind = (...kinds: string[]): Pasted[] => examples.filter(({ kind }) => kinds.includes(kind));

/** By the page's name: every state of every part together, and each game and recipe alone. */
export const pages: Record<string, Pasted[]> = {
  parts: ofKind('part', 'state'),
  ...Object.fromEntries(ofKind('game', 'recipe').map((example) => [example.id, [example]])),
};

/** A name for an example's component that is unique on its page. */
export function componentName({ id }: Pasted): string {
  return `Pasted_${id.replaceAll('-', '_')}`;
}

export async function createProject(name: string, packages: string[], files: Record<string, string>) {
  const folder = path.join(inject('scratch'), name);
  await install(folder, [inject('tarball'), ...packages]);
  for (const [file, text] of Object.entries(files)) writeInto(folder, file, text);
  return folder;
}

/** Starts an app's own server on a free port of this machine, and resolves to its origin once it answers. */
export async function startServer(cwd: string, args: string[]): Promise<string> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  const env = { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: `${port}`, NEXT_TELEMETRY_DISABLED: '1' };
  const server = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
  afterAll(() => void server.kill());
  const origin = `http://127.0.0.1:${port}/`;
  while (!(await fetch(origin).then(Boolean, () => false))) {
    if (server.exitCode !== null) throw new Error(`"node ${args.join(' ')}" ended before it answered.`);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return origin;
}

/** `open` resolves once the page's own code has taken over. */
export function testPastedSnippets(open: (name: string) => Promise<Page>): void {
  test.each(Object.entries(pages))('%s shows and works as pasted', async (name, shown) => {
    const page = await open(name);
    for (const example of shown) {
      const section = page.locator(`section[data-id="${example.id}"]`);
      await expectShown(section, example);
      await work(section, example);
    }
  });

  test('a form resets to its first values', async () => {
    const page = await open('settings-form');
    const entries = () => page.locator('form').evaluate((form: HTMLFormElement) => [...new FormData(form)]);
    const first = await entries();
    for (const id of ['knob', 'fader', 'switch'])
      await page.locator(`dt-${id}`).first().press(controls[id]!.key);
    expect(await entries()).not.toEqual(first);
    await page.locator('dt-key', { hasText: 'Reset' }).click();
    await expect.poll(entries).toEqual(first);
  });

  test('state follows each control, and moves it', async () => {
    const page = await open('parts');
    for (const [id, { key, holds }] of Object.entries(controls)) {
      const control = page.locator(`section[data-id="${id}"] dt-${id}`);
      const state = () => page.evaluate(`globalThis['probe-${id}'].get()`);
      const first = await state();
      await control.press(key);
      await expect.poll(state).not.toBe(first);
      expect(await state()).toBe(await property(control, holds));
      await page.evaluate(`globalThis['probe-${id}'].set(${JSON.stringify(first)})`);
      await expect.poll(() => property(control, holds)).toBe(first);
    }
  });
}

/** A snippet keeps its state to itself, so this line is added to it, through which a test can reach that. */
export function probe({ id }: Pasted, get: string, set: string): string {
  return `Object.assign(globalThis, { 'probe-${id}': { get: () => ${get}, set: (to: never) => ${set} } });`;
}

export function withReactProbe(example: Pasted, code = ''): string {
  return code.replace(/const \[(\w+), (\w+)\] = useState.*/, `$&\n${probe(example, '$1', '$2(to)')}`);
}

/** A React page of these examples, which marks the body once its effects have run. */
export function reactPage(shown: Pasted[], folder: string): string {
  return `'use client';
import { useEffect } from 'react';
${shown.map((example) => `import ${componentName(example)} from '${folder}/${example.id}';`).join('\n')}
export default function Page() {
  useEffect(() => void document.body.setAttribute('data-ready', ''), []);
  return <>${shown.map((example) => `<section data-id="${example.id}"><${componentName(example)} /></section>`).join('')}</>;
}`;
}

export async function whenReady(opening: Promise<Page>): Promise<Page> {
  const page = await opening;
  await page.locator('body[data-ready]').waitFor();
  return page;
}

import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { preview, type PreviewServer } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/browser.mjs';
import { buildZapApp } from '../../scripts/build-zap-app.ts';
import { choose } from '../../originals/zap/engine/bot.ts';
import { createZap } from '../../originals/zap/engine/index.ts';
import { laidOut } from '../package/support/site.ts';

const scratch = mkdtempSync(path.join(tmpdir(), 'zap-app-'));
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
let browser: Browser;
let server: PreviewServer;
let home: string;

function publish(version: string) {
  rmSync(`${scratch}/site`, { force: true });
  symlinkSync(`${scratch}/${version}`, `${scratch}/site`, 'junction');
}

beforeAll(async () => {
  for (const version of ['1.0.0', '1.0.1']) await buildZapApp(`${scratch}/${version}`, version);
  publish('1.0.0');
  server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/any/path/zap/',
    build: { outDir: `${scratch}/site` },
    preview: { host: '127.0.0.1', port: 0 },
  });
  home = server.resolvedUrls!.local[0]!;
  browser = await chromium.launch(launchOptions());
});

beforeEach(() => publish('1.0.0'));

afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(scratch, { recursive: true });
});

/** Each visit has a browser profile of its own. */
async function visit(url = home, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ ...phone, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(`${message.text()} ${message.location().url}`),
  );
  context.on('request', (request) => request.url().startsWith(home) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  await laidOut(page);
  return page;
}

const stateOf = (page: Page) => page.evaluate(() => document.querySelector('dt-zap')!.hooks.state);
const statusOf = (page: Page) => page.evaluate(() => document.querySelector('dt-zap')!.hooks.status);
const versionOf = (page: Page) => page.locator('meta[name=version]').getAttribute('content');
const key = (page: Page, control: string) => page.locator(`[data-control=${control}]`);
const jar = (page: Page) => page.locator('[part=screen]');

/** The worker has the page, and what the page asked for before that has arrived. */
async function offlineReady(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => document.fonts.ready.then(Boolean));
}

/** On calm nothing falls, so the run lasts however long a busy browser takes over the rest of the test. */
async function startCalmRun(page: Page) {
  await page.evaluate(() => document.querySelector('dt-zap')!.setAttribute('speed', 'calm'));
  await key(page, 'start').tap();
  expect([await statusOf(page), (await stateOf(page)).speed]).toEqual(['playing', 'calm']);
}

/** Real touches on the jar, measured in its cells. Each carries its own time, so a busy machine changes nothing. */
async function thumbOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const box = (await page.locator('dt-pixel-panel').boundingBox())!;
  const cell = box.width / 13;
  return async (across: number, down: number, seconds: number) => {
    const start = Date.now() / 1000;
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', share: number) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        timestamp: start + seconds * share,
        touchPoints:
          type === 'touchEnd'
            ? []
            : [{ x: box.x + cell * (6 + across * share), y: box.y + cell * (5 + down * share) }],
      });
    const moves = across || down ? [0.5, 1] : [];
    await Promise.all([
      touch('touchStart', 0),
      ...moves.map((share) => touch('touchMove', share)),
      touch('touchEnd', 1),
    ]);
  };
}

describe('on a phone', () => {
  it('fits the screen either way up, with a margin and keys big enough for a thumb, and keeps the run', async () => {
    const page = await visit();
    await startCalmRun(page);
    for (const [wide, tall] of [
      [360, 640],
      [640, 360],
    ] as const) {
      await page.setViewportSize({ width: wide, height: tall });
      const room = async () => {
        const { x, y, width, height } = (await page.getByRole('application').boundingBox())!;
        return [x, y, wide - x - width, tall - y - height].map((gap) => gap > 5 && gap < 10);
      };
      await expect.poll(room).not.toContain(false);
      const keys = await page.locator('dt-key').all();
      expect(keys).toHaveLength(9);
      // The whole well is the D-pad's target, and is three keys across.
      expect((await page.locator('dt-dpad').boundingBox())!.width).toBeGreaterThanOrEqual(3 * 44);
      for (const each of keys) {
        const { width, height } = (await each.boundingBox())!;
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect([...size, await statusOf(page)]).toEqual([wide, tall, 'playing']);
    }
  });

  it('opens a menu with the first tap after a flick', async () => {
    const page = await visit();
    const { x, y } = (await key(page, 'levels').boundingBox())!;
    await jar(page).tap();
    const stroke = await thumbOn(page);
    await stroke(0, 8, 0.06);
    await page.touchscreen.tap(x + 20, y + 20);
    await page.locator('[data-action="3"]').waitFor();
    expect(await statusOf(page)).toBe('paused');
  });

  it('has a level cleared by one thumb, and keeps the progress, speed and look', async () => {
    const page = await visit();
    for (let press = 0; press < 3; press++) await key(page, 'speed').tap();
    await key(page, 'look').tap();
    await jar(page).tap();
    const stroke = await thumbOn(page);
    for (let state = await stateOf(page); state.phase !== 'over'; state = await stateOf(page)) {
      if (!state.capsule) continue;
      const { x, turn } = choose(state.jar, state.capsule, state.next);
      for (let turns = 0; turns < turn; turns++) await stroke(0, 0, 0.05);
      if (x !== state.capsule.x) await stroke(x - state.capsule.x, 0, 0.2);
      await expect.poll(async () => (await stateOf(page)).capsule).toMatchObject({ x, turn });
      await stroke(0.4, 6, 0.08);
      await expect.poll(async () => (await stateOf(page)).capsules).toBe(state.capsules + 1);
    }
    expect(await stateOf(page)).toMatchObject({ result: 'cleared', level: 1, speed: 'calm' });

    await page.reload();
    expect(await stateOf(page)).toMatchObject({ level: 2, speed: 'calm' });
    await key(page, 'look').tap();
    await page.getByRole('status').getByText('Garden').waitFor({ state: 'attached' });
    await key(page, 'levels').tap();
    await page.getByRole('button', { name: 'Level 1, cleared' }).waitFor();
    expect(await page.context().cookies()).toEqual([]);
  });
});

describe('sharing', () => {
  it('copies a link that opens the same jar in another profile', async () => {
    const sender = await visit(home, { permissions: ['clipboard-read', 'clipboard-write'] });
    await sender.clock.setFixedTime('2027-03-14T12:00:00Z');
    await key(sender, 'daily').tap();
    await key(sender, 'share').tap();
    await sender.getByRole('button', { name: 'Copy' }).tap();
    await sender.getByText('Copied!').waitFor();
    const link = await sender.evaluate(() => navigator.clipboard.readText());
    const sent = await stateOf(sender);
    expect(link).toBe(`${home}?board=${sent.board}`);
    expect(sent.daily).toBe('2027-03-14');
    expect(await stateOf(await visit(link, { timezoneId: 'Pacific/Kiritimati' }))).toEqual(sent);
  });

  it.each(['Z1-0-C29N', ''])('is friendly about a link cut short to "%s"', async (code) => {
    const page = await visit(`${home}?board=${code}`);
    expect(await jar(page).getAttribute('aria-label')).toContain('Ask for it again!');
    await jar(page).tap();
    expect([await statusOf(page), (await stateOf(page)).level, page.url()]).toEqual(['playing', 1, home]);
  });
});

describe('as an app', () => {
  it('reloads, and opens a shared jar, with the network off', async () => {
    const page = await visit();
    await offlineReady(page);
    rmSync(`${scratch}/site`);
    await page.context().setOffline(true);
    await page.reload();
    await key(page, 'start').tap();
    expect(await statusOf(page)).toBe('playing');

    const { state } = createZap({ level: 12, seed: 99 });
    await page.goto(`${home}?board=${state.board}`);
    await expect.poll(() => jar(page).getAttribute('aria-label')).toContain('Shared jar');
    expect(await stateOf(page)).toEqual(state);
  });

  it('asks once for its storage to be kept, when play begins', async () => {
    const page = await visit();
    await page.evaluate(() => {
      navigator.storage.persist = async () => Boolean((document.title += ' asked'));
    });
    for (let press = 0; press < 3; press++) await key(page, 'start').tap();
    expect([await statusOf(page), await page.title()]).toEqual(['playing', 'Zap asked']);
  });

  it('has a preview picture for links', async () => {
    const page = await visit();
    const address = await page.locator('meta[property="og:image"]').getAttribute('content');
    const response = await fetch(new URL(address!, home));
    expect([response.status, response.headers.get('content-type')]).toEqual([200, 'image/jpeg']);
  });

  it("carries its tab's icon in the page", async () => {
    const page = await visit();
    const icon = await page.locator('link[rel=icon]').getAttribute('href');
    expect(icon).toMatch(/^data:image\/svg\+xml/);
    expect(await (await fetch(icon!)).text()).toBe(readFileSync(`${scratch}/1.0.0/icon.svg`, 'utf8'));
  });

  it('offers an update only between runs, and takes it with one tap', async () => {
    const page = await visit();
    const update = page.locator('#update');
    await offlineReady(page);
    await startCalmRun(page);
    await page.keyboard.press('Space');
    await expect.poll(async () => (await stateOf(page)).capsules).toBe(1);
    publish('1.0.1');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.locator('#update:not([hidden])').waitFor({ state: 'attached' });
    expect([await update.isVisible(), await statusOf(page)]).toEqual([false, 'playing']);
    await key(page, 'levels').tap();
    expect([await update.isVisible(), await statusOf(page)]).toEqual([false, 'paused']);

    await page.locator('[data-action="3"]').tap();
    await page.locator('[data-action=leave]').tap();
    expect(await versionOf(page)).toBe('1.0.0');
    await Promise.all([page.waitForEvent('load'), update.tap()]);
    expect([await versionOf(page), await update.isVisible()]).toEqual(['1.0.1', false]);
  });

  it('leaves a run alone when another tab takes the update', async () => {
    const playing = await visit();
    await offlineReady(playing);
    await startCalmRun(playing);
    publish('1.0.1');
    const other = await playing.context().newPage();
    await other.goto(home);
    await other.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()).then(Boolean));
    await Promise.all([other.waitForEvent('load'), other.locator('#update').tap()]);
    expect([await versionOf(other), await versionOf(playing)]).toEqual(['1.0.1', '1.0.0']);
    expect(['playing', 'paused']).toContain(await statusOf(playing));
  });

  it('publishes its version, and a manifest that the browser accepts', async () => {
    const published = ['1.0.0', '1.0.1'].map((name) =>
      JSON.parse(readFileSync(`${scratch}/${name}/version.json`, 'utf8')),
    );
    expect(published.map(({ version }) => version)).toEqual(['1.0.0', '1.0.1']);
    expect(published[0].build).not.toBe(published[1].build);

    const page = await visit();
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send('Page.getAppManifest');
    expect([errors, manifest.startUrl]).toEqual([[], home]);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    // A test's profile is a private one, where nothing can be installed.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });

  it("installs through the browser's prompt, or with instructions on iOS", async () => {
    const android = await visit();
    await android.evaluate(() => {
      const prompt = async () => (document.title = 'prompted');
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await android.locator('#install').tap();
    expect(await android.title()).toBe('prompted');

    const ios = await visit(home, { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' });
    await ios.locator('#install').tap();
    expect(await ios.getByRole('dialog').innerText()).toContain('Add to Home Screen');
  });
});

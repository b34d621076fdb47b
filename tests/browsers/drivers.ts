/** Chromium, Firefox and WebKit behind one small interface. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright';
import { launch, type KeyInput, type LaunchOptions } from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { vi } from 'vitest';
import { browserFlags, findBrowser, findOnPath } from '../../scripts/browser.mjs';

export type Spot = [x: number, y: number];

export interface Driver {
  open(url: string): Promise<unknown>;
  /** Runs a self-contained function in the page. */
  run<Result, Argument>(
    script: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  press(key: 'Enter' | 'ArrowUp' | 'Escape'): Promise<void>;
  /** A click, if it ends where it began. */
  drag(from: Spot, to?: Spot): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

const viewport = { width: 1200, height: 760 };

function program(variable: string, commands: string[], debianPackages: string): string {
  const found = process.env[variable] ?? commands.map(findOnPath).find(Boolean);
  if (found) return found;
  throw new Error(
    `${commands[0]} is not on PATH. Set ${variable}, or on Debian: apt-get install ${debianPackages}`,
  );
}

async function puppet(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: viewport, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(script as never, argument) as never,
    press: (key) => page.keyboard.press(key as KeyInput),
    async drag(from, to = from) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so its driver runs on a virtual screen. */
async function webkit(): Promise<Driver> {
  const packages = 'webkit2gtk-driver xvfb xauth';
  const port = await findFreePort('127.0.0.1');
  const command = [program('WEBKIT_DRIVER', ['WebKitWebDriver'], packages), `--port=${port}`];
  const screen = ['-a', '-s', '-screen 0 1400x1000x24'];
  const server = spawn(program('XVFB_RUN', ['xvfb-run'], packages), [...screen, ...command], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = async () => {
    if (server.exitCode !== null) return;
    process.kill(-server.pid!);
    await once(server, 'exit');
  };
  try {
    const address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${address}/status`), { timeout: 60_000, interval: 200 });
    const browser = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await browser
      .manage()
      .window()
      .setRect({ width: viewport.width, height: viewport.height + 40 });
    await browser.manage().setTimeouts({ script: 120_000 });
    const keys = { Enter: Key.RETURN, ArrowUp: Key.ARROW_UP, Escape: Key.ESCAPE };
    const at = ([x, y]: Spot) => ({ x: Math.round(x), y: Math.round(y) });
    return {
      open: (url) => browser.get(url),
      run: (script, argument) => browser.executeScript(script, argument ?? null),
      press: (key) => browser.actions().keyDown(keys[key]).keyUp(keys[key]).perform(),
      drag: (from, to = from) => browser.actions().move(at(from)).press().move(at(to)).release().perform(),
      screenshot: async () => Buffer.from(await browser.takeScreenshot(), 'base64'),
      close: () => browser.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const drivers: Record<string, () => Promise<Driver>> = {
  chromium: () =>
    puppet({
      executablePath: findBrowser() ?? chromium.executablePath(),
      args: process.getuid?.() === 0 ? [...browserFlags, '--no-sandbox'] : browserFlags,
    }),
  firefox: () =>
    puppet({
      browser: 'firefox',
      executablePath: program('FIREFOX_BIN', ['firefox-esr', 'firefox'], 'firefox-esr'),
    }),
  webkit,
};

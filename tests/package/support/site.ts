/** Serves a folder on this machine, and opens its pages in Chromium. */
import { chromium, type BrowserContextOptions, type Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { launchOptions } from '../../../scripts/browser.mjs';
import { serveFiles } from '../../../scripts/file-server.ts';

interface Visit extends BrowserContextOptions {
  /** Runs before the page loads. */
  prepare?(page: Page): unknown;
  waitUntil?: 'load' | 'domcontentloaded';
}

export interface Site {
  /** Ends with a slash. */
  origin: string;
  /** Pages and scripts that are served as if they were in the folder, by name. */
  files: Map<string, string>;
  /** For use in a test, which then fails if the page warns, throws or asks for anything that is not here. */
  open(name: string, visit?: Visit): Promise<Page>;
  close(): Promise<void>;
}

/** Waits for what `load` does not: the fonts, and the first frames, in which a game scales its case. */
export async function laidOut(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
    }
  });
}

/** For an app with a server of its own. */
export async function visit(origin: string): Promise<Omit<Site, 'files'>> {
  const { executablePath, args } = launchOptions();
  // With no graphics card, emulating one is the slower way to draw.
  const browser = await chromium.launch({ executablePath, args: [...args, '--disable-gpu'] });

  async function open(name: string, { prepare, waitUntil, ...options }: Visit = {}): Promise<Page> {
    const page = await browser.newPage({ viewport: { width: 1000, height: 800 }, ...options });
    page.setDefaultTimeout(120_000);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      const isFault =
        ['warning', 'error'].includes(message.type()) && !message.text().startsWith('Lit is in dev mode');
      if (isFault) faults.push(message.text());
    });
    await page.route(
      ({ href }) => !href.startsWith(origin),
      (route) => {
        faults.push(`Asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await prepare?.(page);
    await page.goto(origin + name, { waitUntil });
    return page;
  }

  return { origin, open, close: () => browser.close() };
}

export async function serve(folder: string, headers: Record<string, string> = {}): Promise<Site> {
  const server = await serveFiles(folder, headers);
  const site = await visit(server.origin);
  return { ...site, files: server.files, close: () => site.close().finally(() => server.close()) };
}

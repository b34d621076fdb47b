/** Serves a folder on this machine, and opens its pages in Chromium. */
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { chromium, type BrowserContextOptions, type Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { launchOptions } from '../../../scripts/browser.mjs';

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

export interface Site {
  /** Pages and scripts that are served as if they were in the folder, by name. */
  files: Map<string, string>;
  /** For use in a test, which then fails if the page warns, throws or asks for anything that is not here. */
  open(name: string, options?: BrowserContextOptions): Promise<Page>;
  close(): Promise<void>;
}

export async function serve(folder: string, headers: Record<string, string> = {}): Promise<Site> {
  const files = new Map([['favicon.ico', '']]);
  const server = createServer(async ({ url = '' }, response) => {
    const name = new URL(url, 'http://localhost').pathname.slice(1);
    const body = files.get(name) ?? (await readFile(path.join(folder, name)).catch(() => undefined));
    const type = contentTypes[path.extname(name)] ?? 'application/octet-stream';
    response.writeHead(body === undefined ? 404 : 200, { ...headers, 'content-type': type }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch(launchOptions());

  async function open(name: string, options?: BrowserContextOptions): Promise<Page> {
    const page = await browser.newPage({ viewport: { width: 1000, height: 800 }, ...options });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) faults.push(message.text());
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
    await page.goto(origin + name);
    return page;
  }

  async function close(): Promise<void> {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }

  return { files, open, close };
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from 'playwright';
import type { Original } from '../../originals/list.ts';
import { launchOptions } from '../../scripts/browser.mjs';
import { serveFiles, type FileServer } from '../../scripts/file-server.ts';
import { buildBrowserFiles } from '../../scripts/package/build.ts';
import { Tab, type Screen } from './tab.ts';

const flags = [
  // All drawing is then CPU time that can be counted, and is done the same way on every machine.
  '--disable-gpu',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export const tokensLink = '<link rel="stylesheet" href="tokens.css">';
export const kitMarkup = `${tokensLink}<script type="module" src="standalone/kit.js"></script>`;

/** A fresh build of the package, and a browser to load it in. */
export class Bench {
  readonly games: readonly Original[];
  readonly rounds: number;
  /** Holds the build. Pages are served from it. */
  readonly folder = mkdtempSync(path.join(tmpdir(), 'detent-bench-'));

  #browser: Browser | undefined;
  #server: FileServer | undefined;

  constructor(games: readonly Original[], rounds: number) {
    this.games = games;
    this.rounds = rounds;
  }

  get browserName(): string {
    return `Chromium ${this.#browser?.version()} with no GPU`;
  }

  async start(): Promise<void> {
    await buildBrowserFiles(this.folder);
    writeFileSync(path.join(this.folder, 'package.json'), '{ "type": "module" }');
    this.#server = await serveFiles(this.folder);
    const { executablePath, args } = launchOptions();
    this.#browser = await chromium.launch({ executablePath, args: [...args, ...flags] });
  }

  /** Loads a built module into Node. */
  import<Module>(name: string): Promise<Module> {
    return import(pathToFileURL(path.join(this.folder, `${name}.js`)).href);
  }

  /** Opens a page in a process of its own. Work goes into its `<main>`, which is added if `markup` has none. */
  open(markup: string, screen: Screen = { width: 1280, height: 800, ratio: 1 }): Promise<Tab> {
    const { files, origin } = this.#server!;
    const name = `page-${files.size}.html`;
    files.set(name, `<!doctype html>${markup}${markup.includes('<main') ? '' : '<main></main>'}`);
    return Tab.open(this.#browser!, origin + name, screen);
  }

  async closeTabs(): Promise<void> {
    for (const context of this.#browser?.contexts() ?? []) await context.close();
  }

  async stop(): Promise<void> {
    await this.#browser?.close();
    this.#server?.close();
    rmSync(this.folder, { recursive: true });
  }
}

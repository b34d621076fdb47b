import type { Browser, CDPSession, Page } from 'playwright';
import { costOf, type Cost } from './cost.ts';

export interface Screen {
  width: number;
  height: number;
  ratio: number;
}

/** A page, and the meters on it. */
export class Tab {
  readonly page: Page;
  readonly session: CDPSession;
  readonly #system: CDPSession;
  readonly #faults: string[] = [];

  static async open(browser: Browser, url: string, { ratio, ...viewport }: Screen): Promise<Tab> {
    const page = await browser.newPage({ viewport, deviceScaleFactor: ratio });
    const tab = new Tab(page, await page.context().newCDPSession(page), await browser.newBrowserCDPSession());
    await page.goto(url);
    await tab.session.send('Performance.enable', { timeDomain: 'threadTicks' });
    return tab;
  }

  private constructor(page: Page, session: CDPSession, system: CDPSession) {
    this.page = page;
    this.session = session;
    this.#system = system;
    page.on('pageerror', ({ message }) => this.#faults.push(message));
    page.on('response', (response) => response.ok() || this.#faults.push(`${response.url()} is missing`));
  }

  /** Waits until what has changed is on the screen. */
  async painted(): Promise<void> {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async show(markup: string): Promise<void> {
    await this.page.evaluate((html) => void (document.querySelector('main')!.innerHTML = html), markup);
    await this.painted();
  }

  async collectGarbage(): Promise<void> {
    await this.session.send('HeapProfiler.collectGarbage');
  }

  /** The cost of `work`, divided by `repeats`. */
  async measure(work: () => Promise<unknown>, repeats = 1): Promise<Cost> {
    const before = await this.#readClocks();
    await work();
    const after = await this.#readClocks();
    return costOf((thread) => Math.max(after[thread] - before[thread], 0) / repeats);
  }

  /** What is still alive. */
  async census(): Promise<{ bytes: number; nodes: number; listeners: number }> {
    await this.painted();
    // Freeing a node can free script objects that hold more nodes.
    for (let pass = 0; pass < 3; pass++) await this.collectGarbage();
    const metric = await this.#readMetrics();
    const { usedSize, backingStorageSize } = await this.session.send('Runtime.getHeapUsage');
    return {
      bytes: usedSize + backingStorageSize,
      nodes: metric('Nodes'),
      listeners: metric('JSEventListeners'),
    };
  }

  async #readMetrics(): Promise<(name: string) => number> {
    // A broken page is a fast one.
    if (this.#faults.length > 0) throw new Error(`The page under measurement failed: ${this.#faults[0]}`);
    const { metrics } = await this.session.send('Performance.getMetrics');
    return (name) => metrics.find((metric) => metric.name === name)?.value ?? NaN;
  }

  async #readClocks(): Promise<Cost> {
    const metric = await this.#readMetrics();
    const { processInfo } = await this.#system.send('SystemInfo.getProcessInfo');
    const seconds = {
      main: metric('ThreadTime'),
      raster: metric('ProcessTime') - metric('ThreadTime'),
      compositor: processInfo.find(({ type }) => type === 'GPU')?.cpuTime ?? NaN,
    };
    return costOf((thread) => 1000 * seconds[thread]);
  }
}

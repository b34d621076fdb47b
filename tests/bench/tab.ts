import type { Browser, CDPSession, Page } from 'playwright';
import { costOf, type Cost } from './cost.ts';

export interface Screen {
  width: number;
  height: number;
  ratio: number;
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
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
  async census(): Promise<{ data: number; code: number; nodes: number; listeners: number }> {
    // Freeing a node can free script objects that hold more nodes.
    for (let pass = 0; pass < 3; pass++) await this.collectGarbage();
    const metric = await this.#readMetrics();
    return { ...(await this.#weighHeap()), nodes: metric('Nodes'), listeners: metric('JSEventListeners') };
  }

  /** Compiled code is weighed apart, since it grows as functions get hot, with nothing leaked. */
  async #weighHeap(): Promise<{ data: number; code: number }> {
    let json = '';
    const collect = ({ chunk }: { chunk: string }) => void (json += chunk);
    this.session.on('HeapProfiler.addHeapSnapshotChunk', collect);
    await this.session.send('HeapProfiler.takeHeapSnapshot');
    this.session.off('HeapProfiler.addHeapSnapshotChunk', collect);
    const { snapshot, nodes } = JSON.parse(json) as HeapSnapshot;
    const {
      node_fields: fields,
      node_types: [types],
    } = snapshot.meta;
    const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
    const bytes = { data: 0, code: 0 };
    for (let at = 0; at < nodes.length; at += fields.length) {
      bytes[types[nodes[at + type]!] === 'code' ? 'code' : 'data'] += nodes[at + size]!;
    }
    return bytes;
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

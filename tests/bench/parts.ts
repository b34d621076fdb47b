/** Main-thread CPU time of the parts in Chromium: `node tests/bench/parts.ts`. */
import path from 'node:path';
import { chromium } from 'playwright';
import { build, type Rolldown } from 'vite';
import { launchOptions } from '../../scripts/browser.mjs';

const rounds = 15;
const frameCount = 100;

const bundle = (await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    lib: { entry: path.resolve(import.meta.dirname, '../../kit/index.ts'), formats: ['iife'], name: 'kit' },
  },
})) as Rolldown.RolldownOutput[];

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.setContent('<!doctype html><body>');
await page.addScriptTag({ content: bundle[0]!.output[0].code });
const session = await page.context().newCDPSession(page);
await session.send('Performance.enable', { timeDomain: 'threadTicks' });

const paint = () =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

async function cpuTime(work: () => Promise<unknown>) {
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  };
  await session.send('HeapProfiler.collectGarbage');
  const start = await read();
  await work();
  await paint();
  return (await read()) - start;
}

async function show(markup: string) {
  await page.evaluate((html) => void (document.body.innerHTML = html), markup);
  await paint();
}

async function timeThousand(tag: string) {
  await show('');
  return cpuTime(() =>
    page.evaluate((name) => {
      for (let at = 0; at < 1000; at++) {
        document.body.append(Object.assign(document.createElement(name), { textContent: `Key ${at}` }));
      }
    }, tag),
  );
}

/** The median time inside `draw()`, and the CPU time of a whole frame. */
async function timeMatrix(drawing: boolean) {
  await show('<dt-matrix columns="16" rows="14" style="width: 290px"></dt-matrix>');
  let calls: number[] = [];
  const total = await cpuTime(async () => {
    calls = await page.evaluate(
      async ({ count, draws }) => {
        const times: number[] = [];
        for (let frame = 0; frame < count; frame++) {
          const levels = Array.from({ length: 224 }, (_, dot) => 0.2 + ((dot + frame) % 9) / 10);
          const start = performance.now();
          if (draws) document.querySelector('dt-matrix')!.draw(levels);
          times.push(performance.now() - start);
          await new Promise(requestAnimationFrame);
        }
        return times;
      },
      { count: frameCount, draws: drawing },
    );
  });
  return { call: median(calls), frame: total / frameCount };
}

const buttons: number[] = [];
const keys: number[] = [];
for (let round = 0; round < rounds; round++) {
  buttons.push(await timeThousand('button'));
  keys.push(await timeThousand('dt-key'));
}
const [button, key] = [median(buttons), median(keys)];
console.log(
  `1,000 keys: ${key.toFixed(0)} ms, ${(key / button).toFixed(1)} times native buttons (${button.toFixed(0)} ms)`,
);

const [idle, busy] = [await timeMatrix(false), await timeMatrix(true)];
console.log(
  `16 by 14 matrix, every dot: ${busy.call.toFixed(1)} ms in draw(), ${(busy.frame - idle.frame).toFixed(1)} ms a frame`,
);
await browser.close();

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Entry, Outcome } from './entries.ts';

/** A terminal gets a running count; a log gets a line at each tenth. */
function showProgress(done: number, total: number): void {
  const line = `Proved ${done} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? '\n' : ''}`);
  else if (done === total || done % Math.ceil(total / 10) === 0) process.stderr.write(`${line}\n`);
}

/** Works out every entry, on all cores. The outcomes keep the entries' order. */
export async function workOutAll(entries: Entry[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let handedOut = 0;
  let done = 0;

  const runWorker = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const worker = new Worker(new URL('worker.ts', import.meta.url));
      let index = 0;
      const handOut = (): void => {
        index = handedOut++;
        worker.postMessage(entries[index]);
      };
      worker.on('message', (outcome: Outcome) => {
        outcomes[index] = outcome;
        showProgress(++done, entries.length);
        handOut();
      });
      worker.on('error', reject);
      worker.on('exit', () => resolve());
      handOut();
    });

  await Promise.all(Array.from({ length: availableParallelism() }, runWorker));
  return outcomes;
}

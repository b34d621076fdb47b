import { availableParallelism } from 'node:os';
import { serveFiles } from '../../../scripts/file-server.ts';
import { Camera, launchBrowser } from './camera.ts';
import type { Sitting } from './plan.ts';

const maxCameras = 6;
const storiesPerLoad = 5;

/** Runs of stories that share a page. They are fixed, so that both sides reach each story in the same way. */
function batchesOf(sittings: Sitting[]): Sitting[][] {
  const batches: Sitting[][] = [];
  for (const sitting of sittings) {
    const last = batches.at(-1);
    if (last?.[0]?.story.file === sitting.story.file && last.length < storiesPerLoad) last.push(sitting);
    else batches.push([sitting]);
  }
  return batches;
}

export interface Shoot {
  site: string;
  sittings: Sitting[];
  signal: AbortSignal;
  /** Gets a picture for each look, or what went wrong. */
  onResult(sitting: Sitting, result: Buffer[] | Error): void;
}

/** Photographs a built Storybook with a browser for each core. */
export async function shootAll({ site, sittings, signal, onResult }: Shoot): Promise<void> {
  const server = await serveFiles(site, { 'cache-control': 'max-age=86400' });
  const batches = batchesOf(sittings);
  const queue = batches.values();
  const work = async (): Promise<void> => {
    const browser = await launchBrowser(server.origin);
    const close = (): Promise<void> => browser.close();
    signal.addEventListener('abort', close);
    try {
      const camera = new Camera(browser);
      for (const batch of queue) {
        for (const sitting of batch) {
          signal.throwIfAborted();
          const result = await camera
            .shoot(sitting, { afresh: sitting === batch[0] })
            .catch((error: unknown) => error as Error);
          signal.throwIfAborted();
          onResult(sitting, result);
        }
      }
    } finally {
      signal.removeEventListener('abort', close);
      await close();
    }
  };
  const cameras = Math.min(availableParallelism(), maxCameras, batches.length);
  const outcomes = await Promise.allSettled(Array.from({ length: cameras }, work));
  server.close();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

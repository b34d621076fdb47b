import { parentPort } from 'node:worker_threads';
import { workOut, type Entry } from './entries.ts';

parentPort?.on('message', (entry: Entry | undefined) => {
  if (entry) parentPort?.postMessage(workOut(entry));
  else parentPort?.close();
});

/** `npm run size`: prints each size beside its budget, from a fresh build. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildBrowserFiles } from './package/build.ts';
import { measureSizes } from './package/sizes.ts';

const inKilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(2)} kB`;
const outDir = mkdtempSync(path.join(tmpdir(), 'detent-size-'));

try {
  await buildBrowserFiles(outDir);
  const sizes = await measureSizes(outDir);
  const width = Math.max(...sizes.map(({ name }) => name.length));
  console.log('Minified and gzipped, Lit included; 1 kB is 1000 bytes.');
  for (const { name, bytes, budget = Infinity } of sizes) {
    const verdict = budget === Infinity ? '' : `  ${bytes > budget ? 'OVER' : 'of'} ${budget / 1000}`;
    console.log(`${name.padEnd(width)}  ${inKilobytes(bytes).padStart(8)}${verdict}`);
    if (bytes > budget) process.exitCode = 1;
  }
} finally {
  rmSync(outDir, { recursive: true });
}

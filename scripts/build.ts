/** `npm run build`: makes dist/. It keeps off stdout, because `npm pack --json` runs it and owns that. */
import { rmSync } from 'node:fs';
import path from 'node:path';
import { buildPackage } from './package/build.ts';
import { projectRoot } from './package/entries.ts';

const outDir = path.join(projectRoot, 'dist');

try {
  rmSync(outDir, { recursive: true, force: true });
  await buildPackage(outDir);
  console.error('detent: built dist/.');
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

import { execFile } from 'node:child_process';
import { cpSync, globSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { buildPackage } from './build.ts';
import { projectRoot } from './entries.ts';
import { writeInto } from './write.ts';

/** Builds the package into `<folder>/package`, packs it beside that, and returns the tarball's path. */
export async function packPackage(folder: string): Promise<string> {
  const stage = path.resolve(folder, 'package');
  await buildPackage(path.join(stage, 'dist'));
  const written = ['README.md', 'LICENSE', ...manifest.files.filter((pattern) => pattern !== 'dist')];
  for (const file of globSync(written, { cwd: projectRoot })) {
    cpSync(path.join(projectRoot, file), path.join(stage, file), { recursive: true });
  }
  // With its scripts, npm would run `prepare` here, where there is no source.
  writeInto(stage, 'package.json', `${JSON.stringify({ ...manifest, scripts: undefined }, null, 2)}\n`);
  await promisify(execFile)('npm', ['pack', '--pack-destination', '..'], {
    cwd: stage,
    shell: process.platform === 'win32',
  });
  return path.resolve(folder, `${manifest.name}-${manifest.version}.tgz`);
}

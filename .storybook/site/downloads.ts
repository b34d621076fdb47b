import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { downloadsFolder, sizesFile } from '../../stories/copy/install.ts';
import { packPackage } from '../../scripts/package/pack.ts';
import { measureSizes } from '../../scripts/package/sizes.ts';

const served = ['tokens.css', 'native.css', 'tokens', 'finishes', 'fonts', 'standalone'];

/** These stand at the top of the site. */
export const forAssistants = ['llms.txt', 'llms-full.txt', 'llms'];

/** Writes what the install line, the snippets and the datasheets point at into a Storybook's folder. */
export async function writeDownloads(site: string): Promise<void> {
  const folder = path.join(site, downloadsFolder);
  const stage = mkdtempSync(path.join(os.tmpdir(), 'detent-downloads-'));
  try {
    const tarball = await packPackage(stage);
    const dist = path.join(stage, 'package', 'dist');
    const sizes = (await measureSizes(dist)).map(({ name, bytes }) => [name, bytes]);

    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    cpSync(tarball, path.join(folder, path.basename(tarball)));
    for (const name of served) cpSync(path.join(dist, name), path.join(folder, name), { recursive: true });
    writeFileSync(path.join(folder, sizesFile), `${JSON.stringify(Object.fromEntries(sizes))}\n`);
    for (const name of forAssistants)
      cpSync(path.join(dist, name), path.join(site, name), { recursive: true });
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

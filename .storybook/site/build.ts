/**
 * Builds the static Storybook, and what is served beside it.
 *   --out <folder>  where to put it, in place of storybook-static
 *   --only <extra>  write one of the extras and nothing else, as the dev server does
 */
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { projectRoot } from '../../scripts/package/entries.ts';
import { extras } from './extras.ts';
import { checkOutFolder } from './out-folder.ts';
import { storybookCommand } from '../../scripts/storybook-command.ts';

function buildStorybook(site: string): void {
  // TurboSnap reads the module graph from the stats.
  const options = ['--output-dir', site, '--stats-json', '--disable-telemetry', '--quiet'];
  const { status } = spawnSync(process.execPath, [storybookCommand(projectRoot), 'build', ...options], {
    cwd: projectRoot,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('Storybook did not build.');
}

try {
  const { values } = parseArgs({ options: { out: { type: 'string' }, only: { type: 'string' } } });
  const site = path.resolve(values.out ?? path.join(projectRoot, 'storybook-static'));
  const chosen = Object.entries(extras).filter(([name]) => name === (values.only ?? name));
  if (chosen.length === 0) throw new Error(`--only takes one of ${Object.keys(extras).join(', ')}.`);
  if (values.only === undefined) {
    if (values.out !== undefined) checkOutFolder(site);
    buildStorybook(site);
  }
  for (const [, extra] of chosen) await extra.write(site);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

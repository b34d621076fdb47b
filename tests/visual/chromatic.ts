/** Says what a Chromatic build will cost, and starts one only if there is a token. Arguments go to Chromatic. */
import { spawnSync } from 'node:child_process';
import { countSnapshots } from './snapshots.ts';

const advice = `CHROMATIC_PROJECT_TOKEN is not set, so nothing was sent.
To get a token, add this repository as a project at chromatic.com, and copy it from Manage > Configure.
To review changes here with no account, run: npm run visual`;

function run(command: string, args: string[]): number {
  return spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' }).status ?? 2;
}

try {
  console.log(`A full build costs about ${countSnapshots()} snapshots. The free plan has 5,000 a month.`);
  // Chromatic has no offline mode: even a dry run logs in.
  if (process.env.CHROMATIC_PROJECT_TOKEN?.trim()) {
    process.exitCode = run('npm', ['run', 'build:storybook']) || run('chromatic', process.argv.slice(2));
  } else {
    console.log(advice);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}

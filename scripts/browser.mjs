/** Finds the Chromium that tests and screenshots use. Plain JavaScript, because set-up runs it on any Node. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Keep the browser from calling home. */
export const browserFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/**
 * @param {string} command
 * @returns {string | undefined}
 */
export function findOnPath(command) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, command)).find((file) => existsSync(file));
}

/**
 * Ubuntu's `chromium-browser` is a stub for a snap, which cannot run in a container.
 * @param {string | undefined} file
 */
function runs(file) {
  return file !== undefined && spawnSync(file, ['--version'], { stdio: 'ignore' }).status === 0;
}

/**
 * `CHROME_BIN`, then the first on PATH that runs. With neither, Playwright uses its own build.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const chosen = process.env.CHROME_BIN;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_BIN is ${chosen}, but there is no such file.`);
  return chosen || commands.map(findOnPath).find(runs);
}

/** @returns {{ executablePath: string | undefined, args: string[] }} */
export function launchOptions() {
  return { executablePath: findBrowser(), args: browserFlags };
}

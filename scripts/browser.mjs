/** Finds the Chromium that tests and screenshots use. Plain JavaScript, because set-up runs it on any Node. */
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
 * `CHROME_BIN`, then PATH. With neither, Playwright uses its own build.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const chosen = process.env.CHROME_BIN;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_BIN is ${chosen}, but there is no such file.`);
  return chosen || commands.map(findOnPath).find(Boolean);
}

/** @returns {{ executablePath: string | undefined, args: string[] }} */
export function launchOptions() {
  return { executablePath: findBrowser(), args: browserFlags };
}

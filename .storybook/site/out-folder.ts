import { readdirSync, statSync } from 'node:fs';

/** Storybook deletes its output folder before it builds, whatever is in it. */
export function checkOutFolder(folder: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) throw new Error(`--out ${folder} is a file, not a folder.`);
  const entries = readdirSync(folder);
  const isEarlierBuild = entries.includes('iframe.html') && entries.includes('sb-manager');
  if (entries.length > 0 && !isEarlierBuild) {
    throw new Error(`--out ${folder} holds files that the build would delete. Choose a new or empty folder.`);
  }
}

import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../../scripts/package/entries.ts';

/** Copies the project as it stands, committed or not, less the folders that git ignores. */
export function copyWorkingTree(folder: string): void {
  const isMade = /^(node_modules|dist|storybook-static|\.(git|tools|visual|vitest.*))$/;
  for (const name of readdirSync(projectRoot).filter((entry) => !isMade.test(entry))) {
    cpSync(path.join(projectRoot, name), path.join(folder, name), { recursive: true });
  }
}

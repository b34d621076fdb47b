/** Packs and installs the package once for every slow test. */
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { packPackage } from '../../../scripts/package/pack.ts';
import { install } from './shell.ts';
import { copyWorkingTree } from './working-tree.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder outside the checkout that is removed after the run. */
    scratch: string;
    tarball: string;
    /** A copy of the source that the tarball was built from, so that an edit in mid-run changes nothing. */
    sources: string;
    /** A project that has installed the tarball and nothing else. Tests share it, so only read it. */
    bareInstall: string;
  }
}

export default async function setup(project: TestProject): Promise<() => void> {
  const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'detent-package-')));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true });
  try {
    const sources = path.join(scratch, 'sources');
    copyWorkingTree(sources);
    const tarball = await packPackage(path.join(scratch, 'packed'));
    const bareInstall = path.join(scratch, 'bare');
    await install(bareInstall, [tarball]);
    project.provide('scratch', scratch);
    project.provide('sources', sources);
    project.provide('tarball', tarball);
    project.provide('bareInstall', bareInstall);
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}

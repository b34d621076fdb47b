import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Catalogue } from './site.ts';

/** A full set of pictures is several hundred megabytes. */
const keptSets = 2;
const keptSites = 3;

/** Pictures taken in another way cannot be compared with these. */
function cameraVersion(): string {
  const sources = ['camera.ts', 'in-page.ts', 'site.ts', '../../../kit/integrations/testing/settle.ts'].map(
    (file) => fs.readFileSync(path.join(import.meta.dirname, file)),
  );
  return createHash('sha256').update(Buffer.concat(sources)).digest('hex').slice(0, 8);
}

/** Makes a folder the newest in `root`, and deletes all but the newest few. */
function claimFolder(root: string, name: string, kept: number): string {
  const claimed = path.join(root, `${name}-${cameraVersion()}`);
  fs.mkdirSync(claimed, { recursive: true });
  fs.utimesSync(claimed, new Date(), new Date());
  const newestFirst = fs
    .readdirSync(root)
    .map((each) => path.join(root, each))
    .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const folder of newestFirst.slice(kept)) fs.rmSync(folder, { recursive: true, force: true });
  return claimed;
}

/** A Storybook is built once for each `contents`, so a second run on the same change only takes pictures. */
export async function cachedSite(
  root: string,
  contents: readonly (string | Buffer)[],
  build: (site: string) => Promise<Catalogue>,
): Promise<{ site: string; catalogue: Catalogue }> {
  const hash = contents.reduce((sum, each) => sum.update(each).update('\0'), createHash('sha256'));
  const folder = claimFolder(root, hash.digest('hex').slice(0, 16), keptSites);
  const [site, record] = [path.join(folder, 'site'), path.join(folder, 'catalogue.json')];
  if (!fs.existsSync(record)) fs.writeFileSync(record, JSON.stringify(await build(site)));
  return { site, catalogue: JSON.parse(fs.readFileSync(record, 'utf8')) as Catalogue };
}

/** The pictures of one commit in one browser. It fills up as runs need them, so an interrupted run is not wasted. */
export class PictureCache {
  readonly #folder: string;

  constructor(root: string, commit: string, browserVersion: string) {
    this.#folder = claimFolder(root, `${commit}-${browserVersion}`, keptSets);
  }

  get catalogue(): Catalogue | undefined {
    return this.has('catalogue.json')
      ? (JSON.parse(this.read('catalogue.json').toString()) as Catalogue)
      : undefined;
  }

  set catalogue(catalogue: Catalogue) {
    this.write('catalogue.json', JSON.stringify(catalogue));
  }

  has(name: string): boolean {
    return fs.existsSync(path.join(this.#folder, name));
  }

  read(name: string): Buffer {
    return fs.readFileSync(path.join(this.#folder, name));
  }

  /** All or nothing, so that an interruption never leaves half a picture. */
  write(name: string, content: Buffer | string): void {
    const file = path.join(this.#folder, name);
    fs.writeFileSync(`${file}.${process.pid}`, content);
    fs.renameSync(`${file}.${process.pid}`, file);
  }
}

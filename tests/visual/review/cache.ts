import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Catalogue } from './site.ts';

/** A full set of pictures is several hundred megabytes. */
const keptSets = 2;

/** Pictures taken in another way cannot be compared with these. */
function cameraVersion(): string {
  const sources = ['camera.ts', 'in-page.ts', 'site.ts', '../../../kit/integrations/testing/settle.ts'].map(
    (file) => fs.readFileSync(path.join(import.meta.dirname, file)),
  );
  return createHash('sha256').update(Buffer.concat(sources)).digest('hex').slice(0, 8);
}

/** The pictures of one commit in one browser. It fills up as runs need them, so an interrupted run is not wasted. */
export class PictureCache {
  readonly #folder: string;

  constructor(root: string, commit: string, browserVersion: string) {
    this.#folder = path.join(root, `${commit}-${browserVersion}-${cameraVersion()}`);
    fs.mkdirSync(this.#folder, { recursive: true });
    fs.utimesSync(this.#folder, new Date(), new Date());
    const newestFirst = fs
      .readdirSync(root)
      .map((name) => path.join(root, name))
      .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
    for (const folder of newestFirst.slice(keptSets)) fs.rmSync(folder, { recursive: true, force: true });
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

/** Builds the page that opens Mirror Delivery's shared links. Every address in it is relative, so it runs under any path. */
import path from 'node:path';
import { build } from 'vite';

/** Replaces whatever is in `folder`. The tokens must be built first. */
export async function buildMirrorDeliveryPage(folder: string): Promise<void> {
  await build({
    root: path.resolve(import.meta.dirname, '../originals/mirror-delivery/app'),
    base: './',
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: { outDir: path.resolve(folder), emptyOutDir: true, modulePreload: false },
  });
}

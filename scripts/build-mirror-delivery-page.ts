/** Builds the page that opens Mirror Delivery's shared links. Every address in it is relative, so it runs under any path. */
import path from 'node:path';
import { build } from 'vite';
import { wholeAddress } from './site-address.ts';

/** Replaces whatever is in `folder`. The tokens must be built first. */
export async function buildMirrorDeliveryPage(folder: string): Promise<void> {
  await build({
    root: path.resolve(import.meta.dirname, '../originals/mirror-delivery/app'),
    base: './',
    configFile: false,
    logLevel: 'warn',
    plugins: [
      {
        name: 'detent:preview-picture',
        transformIndexHtml: (page) =>
          page.replace('./preview.jpg', (near) => wholeAddress('mirror-delivery/preview.jpg') ?? near),
      },
    ],
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: { outDir: path.resolve(folder), emptyOutDir: true, modulePreload: false },
  });
}

/** Builds Zap's installable app. Every address in it is relative, so it runs under any path. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, type InlineConfig } from 'vite';
import { wholeAddress } from './site-address.ts';
import manifest from '../package.json' with { type: 'json' };

const root = path.resolve(import.meta.dirname, '../originals/zap/app');
const common: InlineConfig = { root, base: './', configFile: false, logLevel: 'warn' };

/** Workbox logs to the console unless this says production, and a test run sets it otherwise. */
const production = { 'process.env.NODE_ENV': '"production"' };

function digest(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

function listFiles(folder: string): { url: string; revision: string }[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort()
    .map((file) => ({
      url: path.relative(folder, file).replaceAll(path.sep, '/'),
      revision: digest(readFileSync(file)),
    }));
}

/** The tab's icon goes in the page: a browser asks for a linked one late, and sometimes past the service worker. */
function fillIn(page: string, version: string): string {
  const icon = readFileSync(path.join(root, 'public/icon.svg'), 'base64');
  return page
    .replace('{version}', version)
    .replace('{preview}', wholeAddress('zap/preview.jpg') ?? 'preview.jpg')
    .replace('{icon}', `data:image/svg+xml;base64,${icon}`);
}

/** Replaces whatever is in `folder`. The tokens must be built first. */
export async function buildZapApp(folder: string, version = manifest.version): Promise<void> {
  const outDir = path.resolve(folder);
  await build({
    ...common,
    define: production,
    resolve: { conditions: ['module', 'browser', 'production'] },
    plugins: [{ name: 'fill-in', transformIndexHtml: (page) => fillIn(page, version) }],
    build: { outDir, emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
  });

  // Only other sites ever ask for the preview picture.
  const files = listFiles(outDir).filter(({ url }) => url !== 'preview.jpg');
  await build({
    ...common,
    publicDir: false,
    define: { ...production, PRECACHE: JSON.stringify(files) },
    build: {
      outDir,
      emptyOutDir: false,
      lib: {
        entry: 'service-worker.ts',
        name: 'worker',
        formats: ['iife'],
        fileName: () => 'service-worker.js',
      },
    },
  });

  // Written last and never cached, so it always tells what the server has.
  const published = { version, build: digest(JSON.stringify(files)) };
  writeFileSync(path.join(outDir, 'version.json'), `${JSON.stringify(published)}\n`);
}

import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';
import type { Plugin } from 'vite';

/** Serves the downloads and apps in development. Each is built when first asked for, and again after an edit. */
export function serveExtras(root: string): Plugin {
  const site = path.join(root, 'node_modules/.cache/detent/site');
  const sources = ['tokens', 'kit', 'originals', 'docs'].map((folder) => path.join(root, folder) + path.sep);
  const isSource = (file: string): boolean =>
    file.endsWith('.description.ts') || sources.some((folder) => file.startsWith(folder));
  const builds = new Map<string, Promise<unknown>>();
  let queue: Promise<unknown> = Promise.resolve();

  // A process of its own reads the sources afresh, and keeps the dev server answering.
  const build = (name: string): Promise<unknown> => {
    const command = ['.storybook/site/build.ts', '--only', name, '--out', site];
    const built = queue.then(() => promisify(execFile)(process.execPath, command, { cwd: root }));
    queue = built.catch(() => builds.delete(name));
    builds.set(name, built);
    return built;
  };

  return {
    name: 'detent:extras',
    apply: () => !process.env.VITEST,
    async configureServer({ middlewares, watcher, config }) {
      const { extras } = await import('../site/extras.ts');
      // A copied page may be opened from anywhere, and still load these files.
      const serve = sirv(site, {
        dev: true,
        setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
      });
      watcher.on('change', (file) => {
        if (isSource(file)) builds.clear();
      });
      middlewares.use((request, response, next) => {
        const [, top = ''] = (request.url ?? '').split(/[/?]/);
        const [name] = Object.entries(extras).find(([, { paths }]) => paths.includes(top)) ?? [];
        if (!name) return next();
        (builds.get(name) ?? build(name)).then(
          () => serve(request, response),
          ({ message }: Error) => {
            config.logger.error(message);
            response.writeHead(500, { 'Content-Type': 'text/plain' }).end(message);
          },
        );
      });
    },
  };
}

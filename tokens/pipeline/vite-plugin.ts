import { execFile } from 'node:child_process';
import path from 'node:path';
import type { Plugin } from 'vite';

/** Rebuilds the tokens when one is edited under a dev server, and shows any fault on the page. */
export function watchTokens(projectRoot: string): Plugin {
  const folders = ['base', 'finishes', 'volumes'].map((folder) => path.join(projectRoot, 'tokens', folder));
  return {
    name: 'detent:watch-tokens',
    configureServer({ watcher, ws, config }) {
      let failed = false;
      // A process of its own, because the base files are imported and so cached.
      const rebuild = (): void => {
        execFile(process.execPath, ['scripts/build-tokens.ts'], { cwd: projectRoot }, (error, _, message) => {
          if (message) config.logger.warn(message);
          if (error) ws.send({ type: 'error', err: { message, stack: '' } });
          else if (failed) ws.send({ type: 'full-reload' });
          failed = error !== null;
        });
      };
      watcher.add(folders).on('all', (_, file) => {
        if (folders.includes(path.dirname(file))) rebuild();
      });
    },
  };
}

import path from 'node:path';
import type { Plugin } from 'vite';
import { readFacts } from '../../scripts/facts/read-facts.ts';

const name = 'virtual:detent/facts';
const id = `\0${name}`;

/** Gives pages what `readFacts` finds in the source, and reads it again when that source is edited. */
export function provideFacts(root: string): Plugin {
  const sources = ['kit', 'originals', 'stories'].map((folder) => path.join(root, folder) + path.sep);
  return {
    name: 'detent:facts',
    resolveId: (source) => (source === name ? id : undefined),
    load: async (source) =>
      source === id ? `export default ${JSON.stringify(await readFacts())};` : undefined,
    configureServer({ watcher, moduleGraph }) {
      watcher.on('change', (file) => {
        const module = moduleGraph.getModuleById(id);
        if (module && sources.some((folder) => file.startsWith(folder))) moduleGraph.invalidateModule(module);
      });
    },
  };
}

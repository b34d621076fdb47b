import { until } from 'lit/directives/until.js';
import { downloadsFolder, sizesFile } from '../copy/install.ts';
import { site } from '../stage/story-example.ts';

let sizes: Promise<Record<string, number>> | undefined;

async function describe(name: string): Promise<string> {
  sizes ??= fetch(`${site}${downloadsFolder}/${sizesFile}`).then((response) => response.json() as never);
  const bytes = (await sizes.catch(() => undefined))?.[name];
  return bytes ? `${(bytes / 1000).toFixed(1)} kB gzipped, with Lit` : 'Not built';
}

/** The measured size of a standalone file. A dev server builds the file first, which takes a moment. */
export function downloadSize(name: string): unknown {
  return until(describe(name), 'Measuring…');
}

import path from 'node:path';
import { buildMirrorDeliveryPage } from '../../scripts/build-mirror-delivery-page.ts';
import { buildZapApp } from '../../scripts/build-zap-app.ts';
import { forAssistants, writeDownloads } from './downloads.ts';

export interface Extra {
  /** The files and folders that it writes at the top of the site. */
  paths: string[];
  write(site: string): Promise<void>;
}

/** What is served beside the Storybook. The build writes them all; the dev server writes each on first request. */
export const extras = {
  downloads: { paths: ['downloads', ...forAssistants], write: writeDownloads },
  zap: { paths: ['zap'], write: (site) => buildZapApp(path.join(site, 'zap')) },
  mirrorDelivery: {
    paths: ['mirror-delivery'],
    write: (site) => buildMirrorDeliveryPage(path.join(site, 'mirror-delivery')),
  },
} satisfies Record<string, Extra>;

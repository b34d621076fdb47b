import path from 'node:path';
import { expect, inject, it, onTestFinished } from 'vitest';
import { serveFiles } from '../../scripts/file-server.ts';
import { projectRoot } from '../../scripts/package/entries.ts';
import { launchBrowser } from './review/camera.ts';
import { exportWorkingTree } from './review/git.ts';
import { buildSite } from './review/site.ts';
import { limits, measureSheets } from './sheets.ts';

it(
  "keeps every sheet, and the number of them, within Chromatic's limits",
  { timeout: 2_400_000 },
  async ({ signal }) => {
    const [tree, site] = ['sheets', 'sheets-site'].map((name) => path.join(inject('scratch'), name));
    exportWorkingTree(projectRoot, tree);
    const { stories } = await buildSite({
      name: 'the working tree',
      tree,
      site,
      project: projectRoot,
      signal,
    });
    const server = await serveFiles(site, { 'cache-control': 'max-age=86400' });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close().finally(() => server.close()));

    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const sheets = await measureSheets(page, server.origin, stories);
    expect(sheets.filter(({ pixels, height }) => pixels > limits.pixels || height > limits.height)).toEqual(
      [],
    );
    expect(sheets.length).toBeGreaterThan(100);
    expect(sheets.length).toBeLessThanOrEqual(limits.snapshots);
  },
);

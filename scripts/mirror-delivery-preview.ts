/** Photographs Mirror Delivery's page for link previews. The picture is committed, so a build needs no browser. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { candyLeap } from '../stories/originals/mirror-delivery.moments.ts';
import { launchOptions } from './browser.mjs';
import { buildMirrorDeliveryPage } from './build-mirror-delivery-page.ts';

const picture = path.resolve(import.meta.dirname, '../originals/mirror-delivery/app/public/preview.jpg');
const leap = candyLeap();

const outDir = mkdtempSync(path.join(tmpdir(), 'mirror-delivery-'));
await buildMirrorDeliveryPage(outDir);
const site = await preview({ configFile: false, build: { outDir }, preview: { port: 0 } });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await page.goto(site.resolvedUrls!.local[0]!, { waitUntil: 'networkidle' });
  // Later on the clock, when the opening sign has gone.
  await page.evaluate(
    (state) => {
      const { hooks } = document.querySelector('dt-mirror-delivery')!;
      hooks.load(state);
      hooks.hold();
    },
    { ...leap, stepsLeft: leap.stepsLeft - 600 },
  );
  await page.screenshot({ path: picture, quality: 85, animations: 'disabled' });
} finally {
  await Promise.all([browser.close(), site.close()]);
  rmSync(outDir, { recursive: true });
}

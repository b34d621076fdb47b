/** Draws the Zap app's PNG icons from its icon.svg. They are committed, so a build needs no browser. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright';
import { launchOptions } from './browser.mjs';

const folder = path.resolve(import.meta.dirname, '../originals/zap/app/public');
const sizes = [180, 192, 512];

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await page.setContent(
    `<body style="margin: 0; display: grid">${readFileSync(`${folder}/icon.svg`, 'utf8')}`,
  );
  for (const size of sizes) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `${folder}/icon-${size}.png` });
    console.log(`Wrote icon-${size}.png`);
  }
} finally {
  await browser.close();
}

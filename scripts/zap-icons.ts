/** Draws the Zap app's icons and its preview picture for links. They are committed, so a build needs no browser. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Browser } from 'playwright';
import { preview } from 'vite';
import { createPilot, createZap } from '../originals/zap/engine/index.ts';
import { launchOptions } from './browser.mjs';
import { buildZapApp } from './build-zap-app.ts';

const folder = path.resolve(import.meta.dirname, '../originals/zap/app/public');
const iconSizes = [180, 192, 512];

async function drawIcons(browser: Browser): Promise<void> {
  const page = await browser.newPage();
  await page.setContent(
    `<body style="margin: 0; display: grid">${readFileSync(`${folder}/icon.svg`, 'utf8')}`,
  );
  for (const size of iconSizes) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `${folder}/icon-${size}.png` });
    console.log(`Wrote icon-${size}.png`);
  }
}

/** A photograph of the app itself, in mid-run. */
async function drawPreview(browser: Browser): Promise<void> {
  const [game, pilot] = [createZap({ level: 6 }), createPilot()];
  while (game.state.capsules < 6 || game.state.capsule?.y !== 2) game.step(pilot(game));
  const outDir = mkdtempSync(path.join(tmpdir(), 'zap-preview-'));
  await buildZapApp(outDir);
  const server = await preview({ configFile: false, build: { outDir }, preview: { port: 0 } });
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
    await page.goto(server.resolvedUrls!.local[0]!, { waitUntil: 'networkidle' });
    await page.evaluate((state) => {
      const zap = document.querySelector('dt-zap')!;
      zap.look = 'garden';
      zap.hooks.load(state);
      zap.hooks.hold();
    }, game.state);
    await page.screenshot({ path: `${folder}/preview.jpg`, quality: 85, animations: 'disabled' });
    console.log('Wrote preview.jpg');
  } finally {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}

const browser = await chromium.launch(launchOptions());
try {
  await drawIcons(browser);
  await drawPreview(browser);
} finally {
  await browser.close();
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright';
import { expect, it, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/browser.mjs';
import { buildMirrorDeliveryPage } from '../../scripts/build-mirror-delivery-page.ts';
import { serveFiles } from '../../scripts/file-server.ts';

const eventually = { timeout: 30_000 };

it('takes a level from the editor, through a file and a link, to a fresh profile', async () => {
  const site = mkdtempSync(path.join(tmpdir(), 'mirror-delivery-'));
  await buildMirrorDeliveryPage(path.join(site, 'mirror-delivery'));
  const [server, browser] = [await serveFiles(site), await chromium.launch(launchOptions())];
  onTestFinished(async () => {
    await browser.close();
    server.close();
    rmSync(site, { recursive: true });
  });
  const home = `${server.origin}mirror-delivery/index.html`;
  const complaints = [];

  async function visit(address) {
    const page = await (await browser.newContext({ reducedMotion: 'reduce' })).newPage();
    page.on('pageerror', ({ message }) => complaints.push(message));
    page.on('console', (message) => complaints.push(message.text()));
    await page.goto(address);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const choose = (action) => page.locator(`[data-action=${action}]`).click();
    const playedMap = async () => {
      await press('Enter');
      const map = await page.evaluate(() => document.querySelector('dt-mirror-delivery').hooks.state.map);
      await press('Escape', 'l');
      return map;
    };
    const names = () =>
      page.evaluate(() =>
        JSON.parse(localStorage['detent:mirror-delivery:levels']).data.map(({ level }) => level.name),
      );
    return { page, press, choose, playedMap, names };
  }

  const { page, press, choose, playedMap, names } = await visit(home);
  await press('ArrowLeft', 'Enter');
  const { x, y, width } = await page.locator('dt-pixel-panel').boundingBox();
  const moveTo = (column, row) =>
    page.mouse.move(x + ((column + 0.5) * width) / 40, y + ((row + 1.5) * width) / 40);
  await moveTo(10, 19);
  await page.mouse.down();
  await moveTo(15, 19);
  await page.mouse.up();
  await press('u');
  expect((await playedMap()).rows[19]).not.toContain('=');
  await press('r', 'n');
  await page.locator('.dialog-field').fill('<b>Côté</b> cour');
  await choose('confirm');
  await expect.poll(names, eventually).toEqual(['<b>Côté</b> cour']);
  const drawn = await playedMap();
  expect(drawn.rows[19].slice(9, 17)).toBe('.======.');

  await press('Escape', 'j');
  const [download] = await Promise.all([page.waitForEvent('download'), choose('saveFile')]);
  expect(download.suggestedFilename()).toBe('b-côté-b-cour.json');
  await press('d');
  await choose('delete');
  await expect.poll(names, eventually).toEqual([]);
  await press('i');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose('chooseFile')]);
  await chooser.setFiles(await download.path());
  await expect.poll(names, eventually).toEqual([drawn.name]);
  await press('j');
  await choose('link');
  await expect
    .poll(() => page.locator('.dialog-field').inputValue(), eventually)
    .toContain(`${home}#level=1.`);
  const link = await page.locator('.dialog-field').inputValue();

  const friend = await visit(link);
  expect(await friend.playedMap()).toEqual(drawn);
  await friend.page.reload();
  expect([await friend.playedMap(), await friend.names()]).toEqual([drawn, [drawn.name]]);
  await friend.page.goto(home);
  await friend.press('ArrowLeft', 'ArrowLeft');
  expect(await friend.playedMap()).toEqual(drawn);
  expect(complaints).toEqual([]);
});

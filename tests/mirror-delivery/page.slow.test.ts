import path from 'node:path';
import { expect, inject, it, onTestFinished } from 'vitest';
import { buildMirrorDeliveryPage } from '../../scripts/build-mirror-delivery-page.ts';
import { laidOut, serve } from '../package/support/site.ts';

it('takes a level from the editor, through a file and a link, to a fresh profile', async () => {
  const folder = path.join(inject('scratch'), 'mirror-delivery-page');
  await buildMirrorDeliveryPage(path.join(folder, 'mirror-delivery'));
  const site = await serve(folder);
  onTestFinished(() => site.close());
  const home = `${site.origin}mirror-delivery/index.html`;
  const logged = [];

  async function visit(address) {
    const page = await site.open(address.slice(site.origin.length), {
      reducedMotion: 'reduce',
      prepare: (opened) => opened.on('console', (message) => logged.push(message.text())),
    });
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
  await laidOut(page);
  // A click beside the case leaves it the keyboard.
  await page.mouse.click(3, 3);
  await press('ArrowLeft', 'Enter');
  await laidOut(page);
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
  await expect.poll(names).toEqual(['<b>Côté</b> cour']);
  const drawn = await playedMap();
  expect(drawn.rows[19].slice(9, 17)).toBe('.======.');

  await press('Escape', 'j');
  const [download] = await Promise.all([page.waitForEvent('download'), choose('saveFile')]);
  expect(download.suggestedFilename()).toBe('b-côté-b-cour.json');
  await press('d');
  await choose('delete');
  await expect.poll(names).toEqual([]);
  await press('i');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose('chooseFile')]);
  await chooser.setFiles(await download.path());
  await expect.poll(names).toEqual([drawn.name]);
  await press('j');
  await choose('link');
  await expect.poll(() => page.locator('.dialog-field').inputValue()).toContain(`${home}#level=1.`);
  const link = await page.locator('.dialog-field').inputValue();

  const friend = await visit(link);
  expect(await friend.playedMap()).toEqual(drawn);
  await friend.page.reload();
  expect([await friend.playedMap(), await friend.names()]).toEqual([drawn, [drawn.name]]);
  await friend.page.goto(home);
  await friend.page.evaluate(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await friend.press('ArrowLeft', 'ArrowLeft');
  expect([await friend.playedMap(), await friend.page.evaluate(() => window.wasAsked)]).toEqual([
    drawn,
    true,
  ]);

  const picture = await fetch(
    new URL(await page.locator('[property="og:image"]').getAttribute('content'), home),
  );
  expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/jpeg']);
  expect(logged).toEqual([]);
});

/** Every part and game loads, draws and takes input in three browsers. Screenshots go to .vitest/browsers. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { originals } from '../../originals/list.ts';
import { buildBrowserFiles } from '../../scripts/package/build.ts';
import { listParts, projectRoot } from '../../scripts/package/entries.ts';
import { serveFiles, type FileServer } from '../../scripts/file-server.ts';
import type { AnyGame } from '../support/games.ts';
import { drivers, type Driver, type Spot } from './drivers.ts';
import { instrument, page } from './pages.ts';
import { replays } from './replays.ts';

const built = mkdtempSync(path.join(tmpdir(), 'detent-browsers-'));
const screenshots = path.join(projectRoot, '.vitest/browsers');
const patience = { timeout: 30_000 };
let server: FileServer;

beforeAll(async () => {
  await buildBrowserFiles(built);
  mkdirSync(screenshots, { recursive: true });
  server = await serveFiles(built);
});

afterAll(() => {
  server.close();
  rmSync(built, { recursive: true });
});

describe.each(Object.keys(drivers))('%s', (name) => {
  let browser: Driver;
  beforeAll(async () => void (browser = await drivers[name]!()));
  afterAll(() => browser?.close());
  afterEach(async () => expect(await browser.run(() => window.faults)).toEqual([]));

  async function open(script: string, body: string) {
    server.files.set(`${script}.html`, page(script, body));
    await browser.open(`${server.origin}${script}.html`);
    await expect.poll(() => browser.run(() => window.ready), patience).toBe(true);
  }

  const shoot = async (subject: string) =>
    writeFileSync(path.join(screenshots, `${subject}-${name}.png`), await browser.screenshot());

  const centreOf = (selector: string) =>
    browser.run((selector): Spot => {
      const [element] = window.deep(document, selector);
      const { left, top, width, height } = element!.getBoundingClientRect();
      return [left + width / 2, top + height / 2];
    }, selector);

  /** The first canvas that shows, as a data URL, or '' while it is one flat colour. */
  const picture = () =>
    browser.run(() => {
      const canvas = window.deep<HTMLCanvasElement>(document, 'canvas')[0]!;
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size > 2 ? canvas.toDataURL() : '';
    });

  async function expectToFollowFinish(selector: string) {
    await expect.poll(async () => (await picture()).length, patience).toBeGreaterThan(0);
    const before = await picture();
    await browser.run(
      (selector) => document.querySelector(selector)!.setAttribute('data-finish', 'phosphor'),
      selector,
    );
    await expect.poll(async () => (await picture()) === before, patience).toBe(false);
  }

  it('works its controls as native ones', async () => {
    await open(
      'kit',
      `<form><dt-panel style="display: flex; gap: 14px; align-items: start">
        <input id="field"><input><dt-key type="submit" name="do" value="save">Save</dt-key>
        <dt-key popovertarget="tip">Tip</dt-key>
        <dt-knob name="cutoff" label="Cutoff" taper="log" min="20" max="20000" value="2000" unit="Hz" readout marks="20, 200, 2000:2k, 20000:20k"></dt-knob>
        <dt-fader name="trim" label="Trim" orientation="vertical" min="-12" max="12" value="6" origin="0" marks="-12, 0, 12" readout></dt-fader>
      </dt-panel></form><p popover id="tip">Hello</p>`,
    );
    await browser.run(() => {
      const form = document.querySelector('form')!;
      for (const type of ['change', 'click', 'submit']) {
        form.addEventListener(type, () => (form.title += `${type} `), true);
      }
      form.addEventListener('submit', (event) => {
        event.preventDefault();
        form.title += [...new FormData(form, event.submitter).values()]
          .map((value) => value as string)
          .join();
      });
      document.querySelector('dt-knob')!.focus();
    });
    await browser.press('ArrowUp');
    await shoot('controls');
    await browser.drag(await centreOf('#field'));
    await browser.press('Enter');
    const heard = () => browser.run(() => document.querySelector('form')!.title);
    await expect.poll(heard, patience).toBe('change click click submit save,2143,6');
    await browser.drag(await centreOf('[popovertarget]'));
    await expect
      .poll(() => browser.run(() => document.querySelector('p')!.matches(':popover-open')), patience)
      .toBe(true);
  });

  it("keeps a fader's cap in its place under a live signal", async () => {
    const ways = ['', 'dir="rtl"', 'orientation="vertical"', 'orientation="vertical" dir="rtl"'];
    const faders = ways
      .flatMap((way) => [way, `${way} readout`, `${way} class="framed"`])
      .map((attributes) => `<dt-fader label="Level" value="37" ${attributes}></dt-fader>`);
    await open(
      'kit',
      `<style>.framed::part(slider) { margin: 3px 5px 7px 9px; padding: 8px 6px 4px 2px; }</style>${faders.join('')}`,
    );
    const pixelsOff = await browser.run(() =>
      Array.from(document.querySelectorAll('dt-fader'), (fader) => {
        const cap = fader.shadowRoot!.querySelector('[part=cap]')!;
        const resting = cap.getBoundingClientRect();
        for (let value = 20; value <= 37; value++) fader.value = value;
        const { x, y } = cap.getBoundingClientRect();
        return fader.matches('[data-live]') && Math.floor(Math.hypot(x - resting.x, y - resting.y));
      }),
    );
    await shoot('live-faders');
    expect(pixelsOff).toEqual(faders.map(() => 0));
  });

  it('pads a legend, and lets it use the padding of a narrow key before it wraps', async () => {
    await open(
      'kit',
      '<dt-key><span>Record</span></dt-key><dt-key style="width: 44px"><span>Mute</span></dt-key>',
    );
    const [free, narrow] = await browser.run(() =>
      Array.from(document.querySelectorAll('dt-key'), (key) => {
        const { width, height } = key.querySelector('span')!.getBoundingClientRect();
        return { spare: key.getBoundingClientRect().width - width, height };
      }),
    );
    expect(free!.spare).toBeCloseTo(2 * (0.8 * 13 + 1), 0);
    expect(narrow!.height).toBe(free!.height);
  });

  it('draws every part', async () => {
    await open('kit', ['aluminium', 'walnut', 'paper'].map(instrument).join(''));
    await shoot('kit');
    const parts = listParts();
    const drawn = await browser.run(
      (parts) =>
        parts.filter((part) => {
          const element = document.querySelector(`dt-${part}`);
          return element?.shadowRoot && element.getBoundingClientRect().height > 4;
        }),
      parts,
    );
    expect(drawn).toEqual(parts);
    await expectToFollowFinish('form');
  });

  it('takes input on every control, and reports it to the form', async () => {
    await open('kit', instrument('graphite'));
    const form = () =>
      browser.run(() => Object.fromEntries(new FormData(document.forms[0])) as Record<string, string>);
    for (const selector of ['dt-key[name=mute]', 'dt-switch']) await browser.drag(await centreOf(selector));
    expect(await form()).toEqual({ gain: '30', mix: '30', mute: 'on', power: 'on' });

    for (const control of ['gain', 'mix']) {
      const [x, y] = await centreOf(`[name=${control}]`);
      await browser.drag([x, y - 15], [x + 40, y - 30]);
      const dragged = Number((await form())[control]);
      expect(dragged, control).toBeGreaterThan(35);
      await browser.press('ArrowUp');
      expect(Number((await form())[control]), control).toBe(dragged + 1);
    }
  });

  it.each(originals)('plays %s', async (id) => {
    const tags = ['aluminium', 'walnut', 'paper'].map(
      (finish) =>
        `<dt-${id} seed="7" sound="on" data-finish="${finish}" style="max-height: 700px"></dt-${id}>`,
    );
    await open(id, tags.join(''));
    const hooks = () =>
      browser.run(() => {
        const { status, state } = (document.querySelector('[seed]') as AnyGame['element']).hooks;
        return { status, state: JSON.stringify(state) };
      });
    await browser.run(() =>
      document
        .querySelectorAll<AnyGame['element']>('[seed] + [seed]')
        .forEach(({ hooks }) => (hooks.hold(), hooks.step(400))),
    );

    await browser.drag(await centreOf('dt-key[data-control=start]'));
    const started = await hooks();
    expect(started.status).toBe('playing');
    await expect.poll(async () => (await hooks()).state === started.state, patience).toBe(false);
    await browser.press('Escape');
    expect((await hooks()).status).toBe('paused');
    await browser.run(() => (document.querySelector('[seed]') as AnyGame['element']).hooks.hold());
    await shoot(id);
    await expectToFollowFinish('[seed]');
    await browser.press('Enter');
    expect((await hooks()).status).toBe('playing');
  });

  it.each(replays)('ends $id $preset in the state that Node does', async ({ state, ...replay }) => {
    await open('kit', '');
    const ended = await browser.run(async ({ id, factory, preset, log }) => {
      const entry = await window.load(`./originals/${id}/engine.js`);
      const game: { step(input: object): void; state: object } = entry[factory]!({
        ...(entry[preset]?.() as object | undefined),
        seed: 7,
      });
      for (const input of JSON.parse(log) as object[]) game.step(input);
      return JSON.stringify(game.state);
    }, replay);
    expect(ended).toBe(state);
  });
});

/** Photographs stories. A file of stories is loaded once, and then only its story and look change. */
import { chromium, type Browser, type CDPSession, type Page } from 'playwright';
import { settle } from '../../../kit/integrations/testing/settle.ts';
import { browserFlags, findBrowser } from '../../../scripts/browser.mjs';
import { awaitStory, changeLook, changeStory, hideStory, storyBox, watchStory, type Box } from './in-page.ts';
import { severalFinishes, type Look, type Sitting } from './plan.ts';

/** Stories print their own address, so every run must have the same one, whatever its port. */
const host = 'storybook.localhost';
const viewport = { width: 1280, height: 800 };
const maxHeight = 12_000;
const patienceSeconds = 120;

/** A picture must not depend on what was on the screen before it, nor on the machine's fonts settings. */
const repeatableFlags = [
  '--disable-partial-raster',
  '--disable-lcd-text',
  '--font-render-hinting=none',
  '--force-color-profile=srgb',
  '--disable-gpu',
];

export function launchBrowser(origin?: string): Promise<Browser> {
  const route = origin ? [`--host-resolver-rules=MAP ${host} ${new URL(origin).host}, MAP * ~NOTFOUND`] : [];
  return chromium.launch({
    executablePath: findBrowser(),
    args: [...browserFlags, ...repeatableFlags, ...route],
    handleSIGINT: false,
    handleSIGTERM: false,
  });
}

async function withinPatience<T>(work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const limit = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Error(`It did not finish within ${patienceSeconds} s.`)),
      patienceSeconds * 1000,
    );
  });
  return Promise.race([work, limit]).finally(() => clearTimeout(timer));
}

export class Camera {
  readonly #browser: Browser;
  #seat: { page: Page; session: CDPSession; faults: string[] } | undefined;
  /** What the page has loaded, if another story of that file can follow it. */
  #loaded: { file: string; globals: string } | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Returns a picture for each look. Throws if the story throws, fails its play function or is blank. */
  async shoot(sitting: Sitting, { checksBlank = true, afresh = false } = {}): Promise<Buffer[]> {
    if (afresh) this.#loaded = undefined;
    try {
      return await this.#shoot(sitting, checksBlank);
    } catch (error) {
      // The page may be hung or dead, so the next story gets a new one.
      await this.#seat?.page.close().catch(() => {});
      this.#seat = this.#loaded = undefined;
      throw error;
    }
  }

  async #shoot({ story, looks }: Sitting, checksBlank: boolean): Promise<Buffer[]> {
    const { page, session, faults } = (this.#seat ??= await this.#openPage());
    const globalsOf = ({ finish, volume }: Look): object => ({
      ...(finish !== severalFinishes && { finish }),
      volume,
    });
    const take = async (clip: Box): Promise<Buffer> => {
      const { data } = await session.send('Page.captureScreenshot', {
        clip: { ...clip, scale: 1 },
        optimizeForSpeed: true,
      });
      return Buffer.from(data, 'base64');
    };

    // Starting with the look that the page is in saves a load.
    const keyOf = (look: Look): string => JSON.stringify(globalsOf(look));
    const current = looks.filter(
      (look) => this.#loaded?.file === story.file && this.#loaded.globals === keyOf(look),
    );
    const order = [...new Set([...current, ...looks])];
    const isPlain = await this.#load(page, story.id, order[0] ? globalsOf(order[0]) : {}, current.length > 0);
    const pictures = new Map<Look, Buffer>();
    let last: { box: Box; picture: Buffer } | undefined;
    for (const look of order) {
      if (last) await withinPatience(page.evaluate(changeLook, globalsOf(look)));
      const box = await withinPatience(this.#frame(page));
      last = { box, picture: await take(box) };
      pictures.set(look, last.picture);
      this.#loaded = isPlain ? { file: story.file, globals: keyOf(look) } : undefined;
    }
    if (faults.length > 0) throw new Error(faults[0]);

    if (checksBlank && last) {
      await page.evaluate(hideStory, true);
      if (last.picture.equals(await take(last.box))) throw new Error('It came out blank.');
      await page.evaluate(hideStory, false);
    }
    return looks.flatMap((look) => pictures.get(look) ?? []);
  }

  async #openPage(): Promise<{ page: Page; session: CDPSession; faults: string[] }> {
    const page = await this.#browser.newPage({ viewport, locale: 'en-GB', timezoneId: 'UTC' });
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.setDefaultTimeout(patienceSeconds * 1000);
    await page.addInitScript(watchStory);
    await page.addInitScript(() => localStorage.clear());
    return { page, faults, session: await page.context().newCDPSession(page) };
  }

  /** Says whether the story left the page's media as they were. */
  async #load(page: Page, id: string, globals: object, isInPage: boolean): Promise<boolean> {
    const settings = Object.entries({ ...globals, 'a11y.manual': '!true' }).map((pair) => pair.join(':'));
    const open = async (): ReturnType<typeof awaitStory> => {
      await page.goto(
        `http://${host}/iframe.html?id=${id}&viewMode=story&capture&globals=${settings.join(';')}`,
      );
      return withinPatience(page.evaluate(awaitStory));
    };
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'no-preference', forcedColors: 'none' });
    if (isInPage) await page.evaluate(changeStory, id);
    let outcome = await (isInPage ? withinPatience(page.evaluate(awaitStory)) : open());
    const { prefersReducedMotion, forcedColors } = outcome.media ?? {};
    if (prefersReducedMotion || forcedColors) {
      await page.emulateMedia({ reducedMotion: prefersReducedMotion, forcedColors });
      outcome = await open();
    }
    if (outcome.fault) throw new Error(outcome.fault);
    return !prefersReducedMotion && !forcedColors;
  }

  /** Grows the window until the story fits, because what is out of view is not drawn. */
  async #frame(page: Page): Promise<Box> {
    for (let attempt = 0; ; attempt++) {
      // Under capture the stories hold their own games, and some are about motion.
      await page.evaluate(settle, { freeze: false, timeout: patienceSeconds * 500 });
      const box = await page.evaluate(storyBox);
      const height = box.y + box.height;
      if (height <= (page.viewportSize()?.height ?? 0)) return box;
      if (height > maxHeight || attempt > 3)
        throw new Error(`It is ${height} px tall and does not fit in a picture.`);
      await page.setViewportSize({ ...viewport, height });
    }
  }
}

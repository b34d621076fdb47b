/** Real mouse and touch input, pixel ratios, screenshots and layers. Points are in the test frame's own CSS pixels. */
import type { CDPSession, Page } from 'playwright';
import type { BrowserCommand, BrowserCommandContext } from 'vitest/node';

export interface Point {
  x: number;
  y: number;
}

export type MouseStep = Point | 'down' | 'up' | { wheel: number };

const sessions = new WeakMap<Page, Promise<CDPSession>>();

function sessionOf(page: Page) {
  const session = sessions.get(page) ?? page.context().newCDPSession(page);
  sessions.set(page, session);
  return session;
}

async function frameToPage(context: BrowserCommandContext) {
  const frame = await context.frame();
  const box = await (await frame.frameElement()).boundingBox();
  if (!box) throw new Error('The test frame is not visible.');
  const scale = box.width / (await frame.evaluate(() => innerWidth));
  return ({ x, y }: Point) => ({ x: box.x + x * scale, y: box.y + y * scale });
}

export const mouse: BrowserCommand<MouseStep[]> = async (context, ...steps) => {
  const toPage = await frameToPage(context);
  for (const step of steps) {
    if (typeof step === 'string') await context.page.mouse[step]();
    else if ('wheel' in step) await context.page.mouse.wheel(0, step.wheel);
    else await context.page.mouse.move(toPage(step).x, toPage(step).y);
  }
};

/** A finger's place in the list is its identity. An empty list ends or cancels them all. */
export const touch: BrowserCommand<
  ['touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', Point[]]
> = async (context, type, fingers) => {
  const toPage = await frameToPage(context);
  const touchPoints = fingers.map((finger, id) => ({ ...toPage(finger), id }));
  await (await sessionOf(context.page)).send('Input.dispatchTouchEvent', { type, touchPoints });
};

/** The whole window, as a PNG in base 64. Asked for a part of it, Chromium would draw the page again, twice. */
export const captureWindow: BrowserCommand<[]> = async ({ page }) => {
  const { data } = await (await sessionOf(page)).send('Page.captureScreenshot', { optimizeForSpeed: true });
  return data;
};

/** How many of the compositor's layers have something to draw. */
export const countLayers: BrowserCommand<[]> = async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  let count: number | undefined;
  session.on('LayerTree.layerTreeDidChange', ({ layers }) => {
    count = layers?.filter(({ drawsContent }) => drawsContent).length;
  });
  await session.send('LayerTree.enable');
  // Chromium tells of its layers only when a change has made it sort them again.
  while (count === undefined) {
    await page.evaluate(async () => {
      for (const isolation of ['isolate', '']) {
        document.body.style.isolation = isolation;
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }
    });
  }
  await session.detach();
  return count;
};

export const setPixelRatio: BrowserCommand<[number]> = async (context, deviceScaleFactor) => {
  const { page } = context;
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const session = await sessionOf(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    deviceScaleFactor,
    mobile: false,
  });
  // A real change of ratio reaches media queries by itself. An emulated one waits for the frame to be resized.
  const frame = await (await context.frame()).frameElement();
  await frame.evaluate(async (element: HTMLElement) => {
    for (const maxWidth of ['90%', '']) {
      element.style.maxWidth = maxWidth;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }
  });
};

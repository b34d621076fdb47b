/** What a browser test can ask of Playwright: things that a page cannot do to itself. */
import type { BrowserCommand } from 'vitest/node';
import {
  captureWindow,
  countLayers,
  mouse,
  setPixelRatio,
  touch,
  type MouseStep,
  type Point,
} from './device-commands.ts';
import { firstPaintCss } from '../../scripts/package/part-boxes.ts';

export interface Media {
  media?: 'print' | 'screen';
  reducedMotion?: 'reduce' | 'no-preference';
  contrast?: 'more' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

const emulateMedia: BrowserCommand<[Media]> = async ({ page }, media) => {
  await page.emulateMedia(media);
};

/** Drawn in Node by `@lit-labs/ssr`. */
const renderOnServer: BrowserCommand<[string]> = async ({ project }, markup) => {
  const server = await project.import<typeof import('./server.ts')>('/tests/support/server.ts');
  return server.renderMarkup(markup);
};

export const commands = {
  renderOnServer,
  firstPaintCss,
  mouse,
  touch,
  setPixelRatio,
  captureWindow,
  countLayers,
  emulateMedia,
};

declare module 'vitest/browser' {
  interface BrowserCommands {
    mouse(...steps: MouseStep[]): Promise<void>;
    touch(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', fingers: Point[]): Promise<void>;
    setPixelRatio(ratio: number): Promise<void>;
    captureWindow(): Promise<string>;
    countLayers(): Promise<number>;
    renderOnServer(markup: string): Promise<string>;
    firstPaintCss(): Promise<string>;
    emulateMedia(media: Media): Promise<void>;
  }
}

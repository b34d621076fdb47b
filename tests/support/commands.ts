/** What a browser test can ask of Playwright: things that a page cannot do to itself. */
import type { BrowserCommand } from 'vitest/node';
import { mouse, setPixelRatio, touch, type MouseStep, type Point } from './device-commands.ts';

export interface Media {
  reducedMotion?: 'reduce' | 'no-preference';
  contrast?: 'more' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

const emulateMedia: BrowserCommand<[Media]> = async ({ page }, media) => {
  await page.emulateMedia(media);
};

export const commands = { mouse, touch, setPixelRatio, emulateMedia };

declare module 'vitest/browser' {
  interface BrowserCommands {
    mouse(...steps: MouseStep[]): Promise<void>;
    touch(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', fingers: Point[]): Promise<void>;
    setPixelRatio(ratio: number): Promise<void>;
    emulateMedia(media: Media): Promise<void>;
  }
}

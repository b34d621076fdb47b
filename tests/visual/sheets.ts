/** Measures each story as Chromatic draws it, in each of its modes. */
import type { Page } from 'playwright';
import { modes } from '../../kit/integrations/storybook/index.ts';
import { awaitStory, watchStory } from './review/in-page.ts';
import type { Story } from './review/site.ts';

/** Chromatic refuses more pixels than this, and Firefox and Safari a taller picture. */
export const limits = { pixels: 25_000_000, height: 32_767, snapshots: 500 };

export interface Sheet {
  name: string;
  height: number;
  pixels: number;
  seconds: number;
}

interface PreviewWindow {
  __STORYBOOK_PREVIEW__: {
    extract(): Promise<Record<string, { parameters: { chromatic?: ChromaticParameters } }>>;
  };
}

interface ChromaticParameters {
  disableSnapshot?: boolean;
  modes?: Record<string, { viewport?: number; disable?: boolean }>;
}

export async function measureSheets(page: Page, origin: string, stories: Story[]): Promise<Sheet[]> {
  await page.addInitScript(watchStory);
  await page.goto(`${origin}iframe.html?id=${stories[0]?.id}&viewMode=story&capture`);
  await page.evaluate(awaitStory);
  const parameters = await page.evaluate(async () => {
    const all = await (window as unknown as PreviewWindow).__STORYBOOK_PREVIEW__.extract();
    return Object.fromEntries(Object.entries(all).map(([id, story]) => [id, story.parameters.chromatic]));
  });

  const sheets: Sheet[] = [];
  for (const { id, title } of stories) {
    const { disableSnapshot, modes: own = modes }: ChromaticParameters = parameters[id] ?? {};
    for (const [mode, { viewport = 1200, disable, ...globals }] of Object.entries(
      disableSnapshot ? {} : own,
    )) {
      if (disable) continue;
      const settings = Object.entries({ ...globals, 'a11y.manual': '!true' }).map((pair) => pair.join(':'));
      const started = performance.now();
      await page.setViewportSize({ width: viewport, height: 900 });
      // With `embed` the play function, which changes no size, is left out.
      await page.goto(
        `${origin}iframe.html?id=${id}&viewMode=story&capture&embed=true&globals=${settings.join(';')}`,
      );
      const { fault } = await page.evaluate(awaitStory);
      if (fault) throw new Error(`${title} failed in the mode "${mode}": ${fault}`);
      const [width, height] = await page.evaluate(async () => {
        await document.fonts.ready;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        return [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
      });
      sheets.push({
        name: `${title}, ${mode}`,
        height,
        pixels: width * height,
        seconds: (performance.now() - started) / 1000,
      });
    }
  }
  return sheets;
}

/** A story drawn once in each look, side by side. Each renderer needs its own way to repeat it. */
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Cell } from './toolbar.ts';

/** React's or Preact's. */
export type CreateElement = (type: never, props: never, ...children: never[]) => unknown;

const styles = `
  :where([data-dt-looks]) { display: flex; flex-wrap: wrap; justify-content: center; gap: 28px 24px }
  :where([data-dt-looks] > figure) {
    display: grid; grid-template-columns: minmax(0, auto); justify-items: center; align-content: start;
    gap: 14px; min-width: 0; max-width: 100%; margin: 0;
  }
  :where([data-dt-looks] > figure > figcaption) {
    font: 600 11px/1 system-ui, sans-serif; letter-spacing: 0.12em; text-transform: uppercase;
  }
  :where([data-dt-looks] > figure > iframe) { max-width: 100%; border: 0 }`;

let isStyled = false;

function addStyles(): void {
  if (isStyled) return;
  isStyled = true;
  document.head.append(Object.assign(document.createElement('style'), { textContent: styles }));
}

/** A change of look changes only attributes, so what is drawn keeps its state. */
export function litSheet(cells: readonly Cell[], draw: (cell: Cell) => unknown): TemplateResult {
  addStyles();
  return html`<div class="looks" data-dt-looks data-sheet=${cells.length > 2 ? '' : nothing}>
    ${cells.map(
      (cell) =>
        html`<figure
          class="look"
          data-finish=${cell.finish}
          data-volume=${cell.volume}
          data-motion=${cell.motion ?? nothing}
        >
          ${draw(cell)} ${cell.caption ? html`<figcaption>${cell.caption}</figcaption>` : nothing}
        </figure>`,
    )}
  </div>`;
}

export function elementSheet(cells: readonly Cell[], Story: unknown, createElement: CreateElement): unknown {
  addStyles();
  const h = createElement as (type: unknown, props: object | null, ...children: unknown[]) => unknown;
  const figures = cells.map(({ finish, volume, caption }) =>
    h(
      'figure',
      { 'data-finish': finish, 'data-volume': volume },
      h('div', null, h(Story, null)),
      h('figcaption', null, caption),
    ),
  );
  return h('div', { 'data-dt-looks': '' }, ...figures);
}

interface StoryWindow extends Window {
  __STORYBOOK_PREVIEW__?: { currentRender?: { phase?: string } };
}

/** Waits for the frame's story, and shrinks the frame to it. */
async function fitFrame(frame: HTMLIFrameElement): Promise<void> {
  const phase = (): string =>
    (frame.contentWindow as StoryWindow | null)?.__STORYBOOK_PREVIEW__?.currentRender?.phase ?? '';
  while (frame.isConnected && !/finished|completed|errored|aborted/.test(phase()))
    await new Promise((resolve) => setTimeout(resolve, 100));
  const page = frame.contentDocument;
  const root = page?.getElementById('storybook-root');
  if (!page || !root) return;
  await page.fonts.ready;
  root.style.width = 'fit-content';
  page.documentElement.style.overflow = 'hidden';
  const { width, height } = root.getBoundingClientRect();
  const padding = 2 * parseFloat(getComputedStyle(page.body).paddingLeft);
  Object.assign(frame, { width: Math.ceil(width + padding), height: Math.ceil(height + padding) });
}

/** For a renderer whose stories cannot be repeated from outside: each look is a frame that loads the story. */
export function frameSheet(
  cells: readonly Cell[],
  storyId: string,
  canvas: HTMLElement,
): { ready: Promise<unknown>; remove(): void } {
  const sheet = document.createElement('div');
  const args = new URLSearchParams(parent.location.search).get('args');
  const frame = ({ finish, volume, motion, caption }: Cell): TemplateResult => {
    const globals = `finish:${finish};volume:${volume};motion:${motion ?? 'auto'}`;
    // With `embed`, its play function does not take the focus.
    const query = new URLSearchParams({
      id: storyId,
      viewMode: 'story',
      embed: 'true',
      globals,
      ...(args && { args }),
    });
    return html`<iframe title=${caption} width="640" src="iframe.html?${query}"></iframe>`;
  };
  render(litSheet(cells, frame), sheet);
  canvas.after(sheet);
  canvas.style.setProperty('display', 'none');
  return {
    ready: Promise.all([...sheet.querySelectorAll('iframe')].map(fitFrame)),
    remove() {
      sheet.remove();
      canvas.style.removeProperty('display');
    },
  };
}

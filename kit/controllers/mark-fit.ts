import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { windowOf } from '../base/window-of.ts';
import { liveText } from '../directives/live-text.ts';
import { thin, type Tick } from '../model/marks.ts';

/** The least room between two texts, in pixels. A line's own leading is room enough above and below. */
const gapAcross = 3;
const leading = 0.1;

function collide(one: DOMRect, other: DOMRect): boolean {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > -gapAcross && Math.abs(one.y - other.y) < one.height * (1 - leading);
}

/** A place on a scale, with its text if it has one. The part's styles put it there by `--_at`. */
export function renderTick({ position, value, text }: Tick): TemplateResult {
  // prettier-ignore
  return html`<i .style=${`--_at:${position}`} data-value=${value ?? nothing}>${
    text && html`<span part="mark" dir="ltr">${liveText(text)}</span>`
  }</i>`;
}

/**
 * Hides the texts of the host's scale that would collide. The one at the `favourite` value is among the last to go.
 * It runs, and calls `onFit`, after each render and each change of size.
 */
export function fitMarks(host: ReactiveElement, favourite: () => number | null, onFit?: () => void): void {
  let observer: ResizeObserver | undefined;
  const find = (within = ''): HTMLElement[] => [
    ...host.renderRoot.querySelectorAll<HTMLElement>(`${within} [part=mark]`),
  ];
  const fit = (): void => {
    onFit?.();
    const texts = find();
    for (const text of texts) text.hidden = false;
    const boxes = texts.map((text) => text.getBoundingClientRect());
    const kept = thin(boxes, collide, boxes[texts.indexOf(find(`[data-value="${favourite()}"]`)[0]!)]);
    for (const [at, text] of texts.entries()) text.hidden = !kept.includes(boxes[at]!);
  };
  const stop = (): void => observer?.disconnect();
  const watch = (): void => {
    stop();
    const { ResizeObserver } = windowOf(host);
    if (!host.isConnected || !ResizeObserver) return;
    observer = new ResizeObserver(fit);
    observer.observe(host);
    // The first text always shows, and changes size when the font does.
    observer.observe(find()[0] ?? host);
  };
  host.addController({ hostConnected: watch, hostUpdated: watch, hostDisconnected: stop });
}

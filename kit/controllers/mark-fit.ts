import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/window-of.ts';
import { thinMarks, type Mark } from '../model/marks.ts';

/** The least room between two texts, in pixels. A line's own leading is room enough above and below. */
const gapAcross = 3;
const leading = 0.1;

function collide({ box: one }: { box: DOMRect }, { box: other }: { box: DOMRect }): boolean {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return across > -gapAcross && down > one.height * leading;
}

/** Hides the texts of a scale that would collide. The host renders one `mark` part for each mark that has a text. */
export class MarkFit implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #read: () => { marks: readonly Mark[]; favourite: number | null };
  #observer: ResizeObserver | undefined;

  constructor(host: ReactiveElement, read: () => { marks: readonly Mark[]; favourite: number | null }) {
    this.#host = host;
    this.#read = read;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  hostUpdated(): void {
    const host = this.#host;
    const wasFitting = this.#observer !== undefined;
    this.hostDisconnected();
    if (this.#read().marks.length === 0) return wasFitting ? this.#fit() : undefined;
    const first = host.renderRoot.querySelector('[part=mark]');
    const { ResizeObserver } = windowOf(host);
    if (!first || !host.isConnected || !ResizeObserver) return;
    // The first text always shows, and changes size when the font does.
    this.#observer = new ResizeObserver(() => this.#fit());
    this.#observer.observe(host);
    this.#observer.observe(first);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #fit(): void {
    const { marks, favourite } = this.#read();
    const texts = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[part=mark]')];
    for (const text of texts) text.hidden = false;
    const measured = marks
      .filter(({ text }) => text)
      .flatMap((mark, at) =>
        texts[at] ? { ...mark, element: texts[at], box: texts[at].getBoundingClientRect() } : [],
      );
    const kept = thinMarks(measured, collide, favourite);
    for (const mark of measured) mark.element.hidden = !kept.has(mark);
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';

/** Takes the case to full screen and back. Where the browser will not, as on an iPhone, it fills the window. */
export class FullScreen implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onDismissed: () => void;
  #isLeaving = false;

  /** `onDismissed` hears that the browser ended it, as it does on an Escape that the page never sees. */
  constructor(host: ReactiveElement, onDismissed: () => void) {
    this.#host = host;
    this.#onDismissed = onDismissed;
    host.addController(this);
  }

  get fillsWindow(): boolean {
    return Boolean(this.#frame?.popover);
  }

  get #frame(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.frame');
  }

  hostConnected(): void {
    this.#host.addEventListener('fullscreenchange', this.#onChange);
  }

  hostDisconnected(): void {
    this.#host.removeEventListener('fullscreenchange', this.#onChange);
    this.fillWindow(false);
  }

  toggle(): void {
    const host = this.#host;
    const page = host.ownerDocument;
    this.#isLeaving = host.matches(':fullscreen');
    if (this.fillsWindow) this.fillWindow(false);
    else if (this.#isLeaving) page.exitFullscreen().catch(() => {});
    else if (!page.fullscreenEnabled || !host.requestFullscreen) this.fillWindow(true);
    else host.requestFullscreen().catch(() => this.fillWindow(true));
  }

  /** A popover is above all of the page, whatever clips or transforms the host, which keeps its place meanwhile. */
  fillWindow(fills: boolean): void {
    const frame = this.#frame;
    if (!frame || fills === this.fillsWindow || (fills && !frame.isConnected)) return;
    frame.popover = fills ? 'manual' : null;
    if (fills) frame.showPopover();
  }

  readonly #onChange = (): void => {
    if (!this.#isLeaving && !this.#host.matches(':fullscreen')) this.#onDismissed();
    this.#isLeaving = false;
  };
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../../../../kit/base/window-of.ts';
import { refitCanvases } from '../../../../kit/controllers/canvas-fit.ts';
import type { Size } from '../../screen/screen.ts';
import { chooseSize, sizesIn, sizesOf, widestUpTo, zoomFor, type CaseSize } from './sizes.ts';

/** Unlike the client size, this is not rounded. Unlike a rectangle, it ignores the page's transforms. */
function sizeOf(box: HTMLElement): Size | undefined {
  if (!box.clientWidth || !box.clientHeight) return undefined;
  const { width, height } = windowOf(box).getComputedStyle(box);
  return { width: Number.parseFloat(width), height: Number.parseFloat(height) };
}

/**
 * Chooses the size that the case is laid out at, and scales it to its host. It uses `zoom`, not a transform, so
 * that text, edges and canvases are laid out again on whole device pixels.
 */
export class CaseFit implements ReactiveController {
  size: Size;
  readonly #host: ReactiveElement;
  readonly #sizes: Size[];
  readonly #options: { layout?: string };
  readonly #onChange: () => void;
  /** A server and jsdom have none. */
  readonly #states: Set<string> | undefined;
  #page: Window | undefined;
  #observer: ResizeObserver | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    host: ReactiveElement,
    usual: CaseSize | undefined,
    options: { layout?: string },
    onChange: () => void,
  ) {
    this.#host = host;
    this.#sizes = sizesOf(usual);
    this.#options = options;
    this.#onChange = onChange;
    this.#states = host.attachInternals?.().states;
    this.size = this.#sizes[0] as Size;
    host.addController(this);
  }

  get #frame(): HTMLElement | null {
    return this.#host.renderRoot?.querySelector('.frame');
  }

  hostConnected(): void {
    this.#page = windowOf(this.#host);
    this.#page.addEventListener('resize', this.choose);
    this.choose();
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  hostUpdated(): void {
    const frame = this.#observer || !this.#page ? null : this.#frame;
    const host = this.#host;
    const { ResizeObserver } = windowOf(host);
    if (!frame || !ResizeObserver) return;
    // By the observer's first report the browser has placed the case, and would count its scaling as a shift.
    this.#scale();
    this.#observer = new ResizeObserver(() => this.#onResize());
    this.#observer.observe(frame);
    // A host that is as large as its size allows does not grow with its container.
    this.#observer.observe(host.parentElement ?? (host.getRootNode() as ShadowRoot).host);
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('resize', this.choose);
    this.#observer?.disconnect();
    clearTimeout(this.#timer);
    this.#page = this.#observer = undefined;
  }

  readonly choose = (): void => {
    const sizes = sizesIn(this.#sizes, this.#options.layout);
    const size = this.#bestSize(sizes);
    this.#states?.clear();
    this.#states?.add(`size-${this.#sizes.indexOf(size)}`);
    this.#states?.add(`span-${this.#sizes.indexOf(widestUpTo(sizes, size))}`);
    if (size === this.size) return;
    this.size = size;
    this.#scale();
    this.#onChange();
  };

  #onResize(): void {
    this.#scale();
    clearTimeout(this.#timer);
    // To resize what an observer watches from within its callback is an error.
    this.#timer = setTimeout(this.choose);
  }

  #bestSize(sizes: Size[]): Size {
    const frame = this.#frame;
    this.#states?.add('measuring');
    const room = sizeOf(frame?.popover ? frame : this.#host);
    if (room) return chooseSize(sizes, room);
    return sizes.includes(this.size) ? this.size : (sizes[0] as Size);
  }

  #scale(): void {
    const frame = this.#frame;
    const room = frame && sizeOf(frame);
    if (!room) return;
    frame.querySelector<HTMLElement>('.case')?.style.setProperty('zoom', zoomFor(this.size, room).toFixed(4));
    refitCanvases();
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../../../../kit/base/window-of.ts';
import { refitCanvases } from '../../../../kit/controllers/canvas-fit.ts';
import type { Size } from '../../screen/screen.ts';
import { chooseSize, sizesIn, sizesOf, zoomFor, type CaseSize } from './sizes.ts';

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
    const size = this.#bestSize();
    if (size === this.size) return;
    this.size = size;
    this.#states?.clear();
    this.#states?.add(`size-${this.#sizes.indexOf(size)}`);
    this.#scale();
    this.#onChange();
  };

  #onResize(): void {
    this.#scale();
    clearTimeout(this.#timer);
    // To resize what an observer watches from within its callback is an error.
    this.#timer = setTimeout(this.choose);
  }

  #bestSize(): Size {
    const sizes = sizesIn(this.#sizes, this.#options.layout);
    const room = this.#room();
    if (room.width > 0 && room.height > 0) return chooseSize(sizes, room);
    return sizes.includes(this.size) ? this.size : (sizes[0] as Size);
  }

  #room(): Size {
    const frame = this.#frame;
    const box = frame?.popover ? frame : this.#host;
    if (!box.isConnected) return { width: 0, height: 0 };
    this.#states?.add('measuring');
    const room = { width: box.clientWidth, height: box.clientHeight };
    this.#states?.delete('measuring');
    return room;
  }

  #scale(): void {
    const frame = this.#frame;
    if (!frame?.isConnected) return;
    // Unlike the client size, these are not rounded. Unlike a rectangle, they ignore the page's transforms.
    const { width, height } = windowOf(frame).getComputedStyle(frame);
    const zoom = zoomFor(this.size, { width: Number.parseFloat(width), height: Number.parseFloat(height) });
    if (!(zoom > 0)) return;
    frame.querySelector<HTMLElement>('.case')?.style.setProperty('zoom', zoom.toFixed(4));
    refitCanvases();
  }
}

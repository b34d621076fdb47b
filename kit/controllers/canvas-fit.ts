import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/window-of.ts';

const connected = new Set<CanvasFit>();

/** Call after changing a CSS `zoom`, which not every browser reports to a resize observer. */
export function refitCanvases(): void {
  for (const fit of connected) fit.refit();
}

function zoomOf(element: Element | null | undefined): number {
  if (!element) return 1;
  if (typeof element.currentCSSZoom === 'number') return element.currentCSSZoom;
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return (Number(getComputedStyle(element).zoom) || 1) * zoomOf(parent);
}

/** Past this, browsers refuse a canvas or run out of memory. */
const maxSide = 8192;

/**
 * Keeps one canvas pixel to one device pixel, through changes of size, zoom and pixel ratio.
 * The canvas must take its size from CSS. Resizing clears it, so `onResize` redraws.
 */
export class CanvasFit implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #findCanvas: () => HTMLCanvasElement | null | undefined;
  readonly #onResize: () => void;
  #observer: ResizeObserver | undefined;
  #ratioQuery: MediaQueryList | undefined;
  #entry: ResizeObserverEntry | undefined;

  constructor(
    host: ReactiveElement,
    findCanvas: () => HTMLCanvasElement | null | undefined,
    onResize: () => void,
  ) {
    this.#host = host;
    this.#findCanvas = findCanvas;
    this.#onResize = onResize;
    host.addController(this);
  }

  /** Whether the canvas has been measured and takes up room. Until then there is no point in drawing. */
  get fitted(): boolean {
    return this.#entry !== undefined && this.#entry.contentRect.width > 0;
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  hostUpdated(): void {
    const canvas = this.#observer || !this.#host.isConnected ? undefined : this.#findCanvas();
    const view = windowOf(this.#host);
    // jsdom lays nothing out, and has no observer.
    if (!canvas || !view.ResizeObserver) return;
    this.#observer = new view.ResizeObserver((entries) => {
      this.#entry = entries.at(-1);
      this.#resize(true);
    });
    const exact = 'devicePixelContentBoxSize' in (view.ResizeObserverEntry?.prototype ?? {});
    this.#observer.observe(canvas, { box: exact ? 'device-pixel-content-box' : 'content-box' });
    this.#watchRatio();
    connected.add(this);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#ratioQuery?.removeEventListener('change', this.#watchRatio);
    this.#observer = this.#entry = undefined;
    connected.delete(this);
  }

  refit(): void {
    this.#resize(false);
  }

  readonly #watchRatio = (): void => {
    const view = windowOf(this.#host);
    this.#ratioQuery = view.matchMedia?.(`(resolution: ${view.devicePixelRatio}dppx)`);
    this.#ratioQuery?.addEventListener('change', this.#watchRatio, { once: true });
    this.refit();
  };

  #resize(alwaysRedraw: boolean): void {
    if (!this.#entry || !this.fitted) return;
    const { target, contentRect, devicePixelContentBoxSize } = this.#entry;
    const canvas = target as HTMLCanvasElement;
    const ratio = windowOf(canvas).devicePixelRatio * zoomOf(canvas);
    // The browser's own figure knows how the edges snap, but is wrong under an emulated pixel ratio.
    const side = (css: number, exact = -1): number =>
      Math.min(Math.abs(exact - css * ratio) <= 1 ? exact : Math.round(css * ratio), maxSide) || 1;
    const width = side(contentRect.width, devicePixelContentBoxSize?.[0]?.inlineSize);
    const height = side(contentRect.height, devicePixelContentBoxSize?.[0]?.blockSize);
    const changed = width !== canvas.width || height !== canvas.height;
    if (changed) Object.assign(canvas, { width, height });
    if (changed || alwaysRedraw) this.#onResize();
  }
}

import type { CSSResult, ReactiveController, ReactiveElement } from 'lit';
import { refitCanvases } from '../../../../kit/controllers/canvas-fit.ts';
import { hostBox, type CaseSize } from './host-box.ts';

export type { CaseSize };

export function caseSizeStyles(size: CaseSize): CSSResult {
  return hostBox(':host', size);
}

/**
 * Scales the case to its host. It uses `zoom`, not a transform, so that text, edges and canvases are laid
 * out again on whole device pixels. CSS alone sizes the host, so the page never jumps.
 */
export class CaseScale implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: ResizeObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(([entry]) => entry && this.#fit(entry.contentRect));
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #fit({ width, height }: DOMRectReadOnly): void {
    const style = getComputedStyle(this.#host);
    const natural = (side: string): number => Number(style.getPropertyValue(`--_${side}`));
    const zoom = Math.min(width / natural('width'), height / natural('height'));
    if (!(zoom > 0)) return;
    this.#host.renderRoot.querySelector<HTMLElement>('.case')?.style.setProperty('zoom', zoom.toFixed(4));
    refitCanvases();
  }
}

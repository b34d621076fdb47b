import { css, type CSSResult, type ReactiveController, type ReactiveElement } from 'lit';
import { refitCanvases } from '../../../../kit/controllers/canvas-fit.ts';

export interface CaseSize {
  width: number;
  height: number;
}

/** The one size at which a case is laid out. A media query may set `--_width` and `--_height` again. */
export function caseSizeStyles({ width, height }: CaseSize): CSSResult {
  return css`
    :host {
      --_width: ${width};
      --_height: ${height};
    }
  `;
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

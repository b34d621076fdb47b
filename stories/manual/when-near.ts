import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../kit/controllers/define.ts';
import type { CaseSize } from '../../originals/shared/game.ts';
import { underCapture } from '../stage/capture.ts';
import { PageElement } from './page-element.ts';

class WhenNear extends PageElement {
  @property({ attribute: false }) draw?: () => unknown;
  @property({ attribute: false }) size?: CaseSize;
  @state() isNear = underCapture;

  constructor() {
    super();
    this.observeWith(
      new IntersectionObserver(
        (entries) => (this.isNear ||= entries.some(({ isIntersecting }) => isIntersecting)),
        // In a frame, a margin counts only against a root that is named.
        { root: document, rootMargin: '600px' },
      ),
    );
  }

  override render(): unknown {
    if (this.size) {
      this.style.setProperty('--game-width', `${this.size.width}px`);
      this.style.setProperty('aspect-ratio', `auto ${this.size.width} / ${this.size.height}`);
    }
    return this.isNear ? this.draw?.() : nothing;
  }
}

define('manual-when-near', WhenNear);

declare global {
  interface HTMLElementTagNameMap {
    'manual-when-near': WhenNear;
  }
}

/** Keeps a game's place, and mounts it as the reader comes near: a page has dozens. */
export function whenNear(size: CaseSize, draw: () => unknown): TemplateResult {
  return html`<manual-when-near .size=${size} .draw=${draw}></manual-when-near>`;
}

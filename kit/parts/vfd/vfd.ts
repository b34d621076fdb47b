import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Part } from '../../base/part.ts';
import { define } from '../../controllers/define.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { windowStyles } from '../../styles/window.styles.ts';
import { vfdStyles } from './vfd.styles.ts';

/**
 * Dark glass with a backlight. Digits, bars, text and icons glow behind it, and it can hold a canvas.
 *
 * @tag dt-vfd
 * @slot - What it shows. A child with `data-ghost` is drawn faintly, as a segment that is off.
 * @csspart glass - The glass and the edge of the window.
 * @cssprop --dt-color-lit - The colour that glows.
 * @cssprop --dt-space-window - The padding.
 * @cssprop --dt-radius-window - The corner radius outside a panel.
 */
export class DtVfd extends Part {
  static override styles = [partStyles, windowStyles, vfdStyles];

  /** Drops the padding and clips the content to the corners, for a canvas that fills the window. */
  @property({ type: Boolean, reflect: true }) flush = false;

  protected override render(): TemplateResult {
    return html`<slot></slot>
      <div part="glass"></div>`;
  }
}

define('dt-vfd', DtVfd);

declare global {
  interface HTMLElementTagNameMap {
    'dt-vfd': DtVfd;
  }
}

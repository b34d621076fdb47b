import { html, type TemplateResult } from 'lit';
import { Part } from '../../base/part.ts';
import { define } from '../../controllers/define.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { windowStyles } from '../../styles/window.styles.ts';
import { lcdStyles } from './lcd.styles.ts';

/**
 * A liquid-crystal window for digits, bars, text and printed icons.
 *
 * @tag dt-lcd
 * @slot - What it shows. A child with `data-ghost` is drawn faintly, as a segment that is off.
 * @csspart glass - The glass and the edge of the window.
 * @cssprop --dt-space-window - The padding.
 * @cssprop --dt-radius-window - The corner radius outside a panel.
 */
export class DtLcd extends Part {
  static override styles = [partStyles, windowStyles, lcdStyles];

  protected override render(): TemplateResult {
    return html`<slot></slot>
      <div part="glass"></div>`;
  }
}

define('dt-lcd', DtLcd);

declare global {
  interface HTMLElementTagNameMap {
    'dt-lcd': DtLcd;
  }
}

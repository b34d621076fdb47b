import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Part } from '../../base/part.ts';
import { oneOf } from '../../base/checks.ts';
import { define } from '../../controllers/define.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { trayStyles } from './tray.styles.ts';

/**
 * A recess for controls. It lays them out in a row; set `display: grid` on it for a pad.
 *
 * @tag dt-tray
 * @slot - The controls that sit in the recess.
 * @cssprop --dt-space-tray - The padding, and the gap between controls.
 * @cssprop --dt-radius-inner - The corner of a rectangle. A panel sets it.
 */
export class DtTray extends Part {
  static override styles = [partStyles, trayStyles];

  protected static override checks = { shape: oneOf('rectangle', 'pill', 'round') };

  /** The outline of the recess. */
  @property({ reflect: true, useDefault: true }) shape: 'rectangle' | 'pill' | 'round' = 'rectangle';

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}

define('dt-tray', DtTray);

declare global {
  interface HTMLElementTagNameMap {
    'dt-tray': DtTray;
  }
}

import { html, type TemplateResult } from 'lit';
import { Part } from '../../base/part.ts';
import { define } from '../../controllers/define.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { panelStyles } from './panel.styles.ts';

/**
 * The moulded case or faceplate. It gives what it holds its ink, its label type and its inner corner radius.
 *
 * @tag dt-panel
 * @slot - What is mounted on the panel. Lay it out with `display: grid` or `flex` on the panel itself.
 * @csspart case - The surface, with its texture and shadow.
 * @csspart chamfer - The cut edge of a metal case.
 * @cssprop --dt-radius-panel - The outer corner radius.
 * @cssprop --dt-space-panel - The padding.
 * @cssprop --dt-radius-inner - Set by the panel for what it holds: its own radius less its padding.
 */
export class DtPanel extends Part {
  static override styles = [partStyles, panelStyles];

  protected override render(): TemplateResult {
    return html`<div part="case"><div part="chamfer"></div></div>
      <slot></slot>`;
  }
}

define('dt-panel', DtPanel);

declare global {
  interface HTMLElementTagNameMap {
    'dt-panel': DtPanel;
  }
}

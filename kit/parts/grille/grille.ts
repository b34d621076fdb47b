import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Part } from '../../base/part.ts';
import { oneOf } from '../../base/checks.ts';
import { define } from '../../controllers/define.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { grilleStyles } from './grille.styles.ts';

/**
 * Speaker holes or slots. It is decoration, and fills the width and height that CSS gives it.
 *
 * @tag dt-grille
 * @csspart openings - The holes or slots. Set its `font-size` to change their pitch.
 */
export class DtGrille extends Part {
  static override styles = [partStyles, grilleStyles];

  protected static override checks = { pattern: oneOf('holes', 'slots') };

  /** What is cut into the case. */
  @property({ reflect: true, useDefault: true }) pattern: 'holes' | 'slots' = 'holes';

  protected override render(): TemplateResult {
    return html`<div part="openings" aria-hidden="true"></div>`;
  }
}

define('dt-grille', DtGrille);

declare global {
  interface HTMLElementTagNameMap {
    'dt-grille': DtGrille;
  }
}

import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Part } from '../../base/part.ts';
import { oneOf } from '../../base/checks.ts';
import { Activity } from '../../controllers/activity.ts';
import { define } from '../../controllers/define.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { lampStyles } from './lamp.styles.ts';

/**
 * An indicator lamp. A screen reader hears its label and its state: "Power: green, blinking".
 *
 * @tag dt-lamp
 * @slot - A printed label, beside the lamp.
 * @csspart lens - The lamp itself. Set its `font-size` to change its diameter.
 * @csspart label - The printed label.
 * @cssprop --dt-duration-blink - One blink, on and off.
 */
export class DtLamp extends Part {
  static override styles = [partStyles, lampStyles];

  protected static override checks = { color: oneOf('off', 'green', 'amber', 'red') };

  /** The colour that it shows. */
  @property({ reflect: true, useDefault: true }) color: 'off' | 'green' | 'amber' | 'red' = 'off';

  /** Blinks while it is lit. Under reduced motion it wears a ring instead. */
  @property({ type: Boolean, reflect: true }) blink = false;

  /** What the lamp stands for, for a screen reader. */
  @property() label = '';

  /** What its state means, read out in place of the colour: "charging". */
  @property() status = '';

  readonly #activity = new Activity(this, () => this.blink && this.requestUpdate());

  protected override render(): TemplateResult {
    const blinking = this.blink && this.color !== 'off';
    const state = this.status || (blinking ? `${this.color}, blinking` : this.color);
    return html`<span
        part="lens"
        class="${this.color} ${blinking ? 'blinking' : ''}"
        ?data-seen=${this.#activity.visible}
        role="img"
        aria-label=${this.label ? `${this.label}: ${state}` : state}
      ></span
      ><slot part="label"></slot>`;
  }
}

define('dt-lamp', DtLamp);

declare global {
  interface HTMLElementTagNameMap {
    'dt-lamp': DtLamp;
  }
}

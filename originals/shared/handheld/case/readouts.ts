import { html, type TemplateResult } from 'lit';
import '../../../../kit/parts/digits/digits.ts';
import '../../../../kit/parts/lcd/lcd.ts';

/** Seven-segment figures under a printed caption, for an LCD. */
export function figure(caption: string, value: number | string, length: number): TemplateResult {
  return html`<div class="readout">
    <span aria-hidden="true">${caption}</span>
    <dt-digits pad label=${caption} length=${length} value=${value}></dt-digits>
  </div>`;
}

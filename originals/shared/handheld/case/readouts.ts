import { html, nothing, type TemplateResult } from 'lit';
import '../../../../kit/parts/digits/digits.ts';
import '../../../../kit/parts/lcd/lcd.ts';
import type { GameTypes } from '../cartridge.ts';
import type { Deck } from '../deck.ts';

/** Seven-segment figures under a printed caption, for an LCD. */
export function figure(caption: string, value: number | string, length: number): TemplateResult {
  return html`<div class="readout">
    <span aria-hidden="true">${caption}</span>
    <dt-digits pad label=${caption} length=${length} value=${value}></dt-digits>
  </div>`;
}

/** The usual LCD: the score and the best in `length` figures each, and between them the status over an optional gauge. */
export function scoreboard<Types extends GameTypes>(
  deck: Deck<Types>,
  length: number,
  { status = deck.statusText, gauge = nothing }: { status?: string; gauge?: unknown } = {},
): TemplateResult {
  return html`<dt-lcd>
    <div class="scoreboard">
      ${figure(deck.text('score'), deck.run.engine.state.score ?? 0, length)}
      <div class="readout status"><span>${status}</span>${gauge}</div>
      ${figure(deck.text('best'), deck.best, length)}
    </div>
  </dt-lcd>`;
}

import { html, type TemplateResult } from 'lit';
import '../../../kit/parts/bar/bar.ts';
import { figure } from '../../shared/handheld/case/readouts.ts';
import type { Deck } from '../../shared/handheld/deck.ts';
import { fallRate } from '../engine/rules.ts';
import type { ZapTypes } from '../types.ts';

/** The bar has a segment for each row a second, up to the fastest fall. */
const segments = 8;

export function lcd(deck: Deck<ZapTypes>, statusText: string): TemplateResult {
  const { status, engine } = deck.run;
  const { level, daily, germsLeft, score, speed } = engine.state;
  return html`<dt-lcd>
    <div class="lcd-row">
      ${daily ? figure(deck.text('daily'), daily.slice(-2), 2) : figure(deck.text('level'), level, 2)}
      ${figure(deck.text('germs'), germsLeft, 3)}
      <div class="readout status">
        <span>${status === 'playing' ? deck.text(speed) : statusText}</span>
        <dt-bar
          label=${deck.text('speed')}
          segments=${segments}
          max=${segments}
          value=${fallRate(engine.state).toFixed(1)}
        ></dt-bar>
      </div>
      ${status === 'waiting' ? figure(deck.text('best'), deck.best, 5) : figure(deck.text('score'), score, 5)}
    </div>
  </dt-lcd>`;
}

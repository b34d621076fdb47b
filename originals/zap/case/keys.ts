import { html, type TemplateResult } from 'lit';
import { dpad } from '../../shared/handheld/case/dpad.ts';
import { controlKey, startKey } from '../../shared/handheld/case/keys.ts';
import type { Deck } from '../../shared/handheld/deck.ts';
import type { ZapTypes } from '../types.ts';
import { icon } from './icons.ts';

export function playKeys(deck: Deck<ZapTypes>): TemplateResult {
  return html`${dpad(deck)}
    <div class="actions">
      ${startKey(deck)}
      <dt-tray shape="round">
        ${controlKey(deck, 'turn', icon('turn'), { shape: 'round', label: deck.text('turn') })}
      </dt-tray>
    </div>`;
}

/** It acts when let go: a dialog that opened under a finger would take that same tap. */
function dialogKey(deck: Deck<ZapTypes>, control: 'levels' | 'daily' | 'share', lit = false): TemplateResult {
  return html`<dt-key
    tabindex="-1"
    data-control=${control}
    variant=${lit ? 'primary' : 'plain'}
    label=${deck.text(control)}
    .held=${deck.controls.isDown(control)}
    @click=${() => deck.controls.tap(control, 'click')}
    >${icon(control)}</dt-key
  >`;
}

/** Pictures only, for a child who cannot read much. */
export function menuKeys(deck: Deck<ZapTypes>): TemplateResult {
  const { speed, daily } = deck.run.engine.state;
  return html`<dt-tray class="menu">
    ${dialogKey(deck, 'levels')} ${dialogKey(deck, 'daily', daily !== null)}
    ${controlKey(deck, 'speed', icon(speed), { label: `${deck.text('speed')}: ${deck.text(speed)}` })}
    ${controlKey(deck, 'look', icon('look'), { label: deck.text('look') })} ${dialogKey(deck, 'share')}
    ${controlKey(deck, 'hint', icon('hint'), { label: deck.text('hint') })}
  </dt-tray>`;
}

import { html, nothing, svg, type TemplateResult } from 'lit';
import { figure } from '../shared/handheld/case/readouts.ts';
import type { Deck } from '../shared/handheld/deck.ts';
import type { RimTypes } from './cartridge.ts';

const icons = {
  lives: 'M0 5 3.2 1 2.8 5 5 7 7.2 5 6.8 1 10 5 5 10Z',
  superzapper: 'M7 0 1.5 5.8H4.6L3 10 8.5 4.2H5.4Z',
  warpTokens: 'M5 0 10 5 5 10 0 5ZM5 3.2 3.2 5 5 6.8 6.8 5Z',
};

/** A row of printed icons, lit up to `count`. Beyond what the row holds, it is one icon and a number. */
function tally(
  deck: Deck<RimTypes>,
  name: keyof typeof icons,
  count: number,
  places: number,
): TemplateResult {
  const overflows = count > places;
  const shown = overflows ? 1 : places;
  const icon = (_: unknown, at: number): TemplateResult =>
    svg`<path d=${icons[name]} transform="translate(${12 * at})" class=${at < count ? 'on' : 'off'} />`;
  return html`<span class="tally" role="img" aria-label=${deck.text(name, { value: count })}>
    <svg width=${12 * shown - 2} height="10">${Array.from({ length: shown }, icon)}</svg>
    ${overflows ? count : nothing}
  </span>`;
}

export function readouts(deck: Deck<RimTypes>, startLevel: number): TemplateResult {
  const { state, config } = deck.run.engine;
  const charge = config.superzapper ? 1 + config.superzapper.singles : 0;
  // The demo's figures are not the player's.
  const { score, level, lives, zaps, warpTokens } =
    deck.run.status === 'waiting'
      ? { score: 0, level: startLevel, lives: config.lives.start, zaps: charge, warpTokens: 0 }
      : state;
  return html`<dt-lcd>
    <div class="lcd-row">
      ${figure(deck.text('score'), score, 7)} ${figure(deck.text('levelCaption'), level, level > 99 ? 3 : 2)}
      ${figure(deck.text('best'), deck.best, 7)}
    </div>
    <div class="lcd-row">
      <span class="status">${deck.statusText}</span>
      ${tally(deck, 'lives', lives, 6)} ${tally(deck, 'superzapper', zaps, 2)}
      ${tally(deck, 'warpTokens', warpTokens, 3)}
    </div>
  </dt-lcd>`;
}

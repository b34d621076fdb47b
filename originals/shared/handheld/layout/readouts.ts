import { html, type TemplateResult } from 'lit';
import { showable } from '../../../../kit/parts/digits/cells.ts';
import '../../../../kit/parts/digits/digits.ts';
import '../../../../kit/parts/lcd/lcd.ts';
import { clamp } from '../../engine/math.ts';
import type { GameTypes } from '../definition.ts';
import type { Game } from '../game.ts';

/** Any more letters, and their segments would be too small to read. */
const mostSegmented = 14;

// A gauge and a tally carry their own styles, so that a game without them does not.
// Words are set as `textContent`, since a page's translator replaces the text node that Lit would write to.

/** An LCD. Each argument is a row, whose contents are spread across it. */
export function lcd(...rows: unknown[]): TemplateResult {
  return html`<dt-lcd class="lcd">${rows.map((row) => html`<div class="lcd-row">${row}</div>`)}</dt-lcd>`;
}

/** Seven-segment figures, `height` pixels high, under a printed caption. */
export function figure(caption: string, value: number | string, length: number, height = 20): TemplateResult {
  return html`<div class="figure">
    <span aria-hidden="true" .textContent=${caption}></span>
    <dt-digits
      pad
      label=${caption}
      length=${length}
      value=${value}
      .style=${`font-size: ${height}px`}
    ></dt-digits>
  </div>`;
}

/** A line of words in segments, such as `game.statusText`. It is printed if it is long, or in another script. */
export function words(text: string): TemplateResult {
  if (text.length > mostSegmented || !showable(text, 14))
    return html`<span class="words" .textContent=${text}></span>`;
  return html`<span class="words"
    ><dt-digits segments="14" value=${text} aria-hidden="true"></dt-digits
    ><span class="unseen" .textContent=${text}></span
  ></span>`;
}

/** A row of segments, which takes whatever width is left in its row. A Bar's zones and peak would cost a game 1 kB. */
export function gauge(label: string, value: number, max: number, segments = max): TemplateResult {
  const shown = clamp(value, 0, max);
  return html`<svg
    .style=${'flex: 1; width: 100%; min-width: 0'}
    height="7"
    stroke="currentColor"
    stroke-dasharray="0.8 0.2"
    role="meter"
    aria-label=${label}
    aria-valuemax=${max}
    aria-valuenow=${shown}
    viewBox="0 0 ${segments} 1"
    preserveAspectRatio="none"
  >
    <path data-ghost d="M.1 .5h${segments}" />
    <path d="M.1 .5h${Math.round((shown / max) * segments)}" />
  </svg>`;
}

/**
 * A row of `places` printed icons, lit up to `count`. Beyond what the row holds, it is one icon and a number.
 *
 * @param path - The icon, as SVG path data on a grid of 14.
 */
export function tally(label: string, path: string, count: number, places: number): TemplateResult {
  const overflows = count > places;
  const icon = (_: unknown, at: number): TemplateResult =>
    html`<svg
      viewBox="0 0 14 14"
      width="13"
      height="13"
      fill="currentColor"
      fill-rule="evenodd"
      ?data-ghost=${at >= count}
    >
      <path d=${path} />
    </svg>`;
  return html`<span
    .style=${'display: flex; flex: none; align-items: center; gap: 2px'}
    role="img"
    aria-label=${label}
  >
    ${Array.from({ length: overflows ? 1 : places }, icon)}<span
      .textContent=${overflows ? count : ''}
    ></span>
  </span>`;
}

/** The usual LCD: the score and the best in `length` figures each, and the status over anything in `extra`. */
export function scoreboard<Types extends GameTypes>(
  game: Game<Types>,
  length = 4,
  extra?: unknown,
): TemplateResult {
  const isWide = game.layout === 'wide';
  const height = Math.min(24, (isWide ? 80 : 96) / length);
  // A demo's figures are not the player's.
  const score = figure(game.text('score'), game.isDemo ? 0 : (game.state.score ?? 0), length, height);
  const best = figure(game.text('best'), game.best, length, height);
  const status = html`<div class="lcd-column">${words(game.statusText)}${extra}</div>`;
  return isWide ? lcd([score, best], status) : lcd([score, status, best]);
}

import { html, type TemplateResult } from 'lit';
import { figure } from '../../shared/handheld/case/readouts.ts';
import { formatTime } from '../editor/fields.ts';
import { cratesLeft } from '../engine/crates.ts';
import type { MirrorDeliveryState } from '../engine/state.ts';
import { stepsPerSecond } from '../engine/world.ts';
import type { Words } from '../messages.ts';

const longestClock = 99 * 60 + 59;

/** Luke's figures are at his end, and the Crow's at the other. */
export function readouts(
  state: MirrorDeliveryState,
  status: string,
  tally: string,
  words: Words,
): TemplateResult {
  const clock = formatTime(Math.min(state.stepsLeft / stepsPerSecond, longestClock)).padStart(5, '0');
  return html`<dt-lcd>
    <div class="lcd-row">
      ${figure(words('crates'), cratesLeft(state), 2)} ${figure(words('candies'), state.luke.candies, 1)}
      ${figure(words('breaks'), state.breaks, 2)}
      <div class="readout status"><span>${status}</span><span class="tally">${tally}</span></div>
      ${figure(words('time'), clock, 4)} ${figure(words('shots'), state.crow.shots, 1)}
      ${figure(words('stuns'), state.stuns, 2)}
    </div>
  </dt-lcd>`;
}

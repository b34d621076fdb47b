import { html, type TemplateResult } from 'lit';
import '../../kit/parts/bar/bar.ts';
import { figure } from '../shared/handheld/case/readouts.ts';
import type { Deck } from '../shared/handheld/deck.ts';
import { clockSteps, secondsLeft, startingKit, startingLives } from './engine/tuning.ts';
import type { Kit } from './engine/types.ts';
import type { TampTypes } from './messages.ts';

const timeSegments = 20;

/** The demo's figures are not the player's, so the LCD shows a game that has yet to begin. */
const beforePlay = { score: 0, level: 1, lives: startingLives, clock: clockSteps, kit: startingKit };

const kitIcons: Readonly<Record<keyof Kit, string>> = {
  reach: 'M7 0l2 2.5-1 3.5 3.5-1L14 7l-2.5 2L8 8l1 3.5L7 14l-2-2.5L6 8 2.5 9 0 7l2.5-2L6 6 5 2.5z',
  charges: 'M5.5 0h3v2h-3zM3 4.5Q3 2.7 5 2.7h4q2 0 2 1.8V6H3zM3 7h8v2H3zM3 10h8v3l-1 1H4l-1-1z',
  speed: 'M2 0h6v6l4.5 2q1 .5 1 1.8V11H2zM2 12h3.5v2H2zM7 12h6.5v2H7z',
};

const helmetIcon =
  'M1.3 9.5C1.3 5 3.5 2.2 7 2.2S12.7 5 12.7 9.5L14 10.4V12Q7 10.6 0 12V10.4zM7 3.9a2.3 2.3 0 1 0 .01 0zM7 5.1a1.1 1.1 0 1 0 .01 0z';

function icon(path: string, ghost = false): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 14 14" aria-hidden="true" ?data-ghost=${ghost}>
    <path d=${path} />
  </svg>`;
}

export function lcd(deck: Deck<TampTypes>, status: string): TemplateResult {
  const { run } = deck;
  const { score, level, lives, clock, kit } = run.status === 'waiting' ? beforePlay : run.engine.state;
  return html`<dt-lcd>
    <div class="lcd-row">
      ${figure(deck.text('score'), score, 6)}${figure(deck.text('level'), level, 2)}${figure(deck.text('best'), deck.best, 6)}
    </div>
    <dt-bar
      class="clock"
      label=${deck.text('clock')}
      segments=${timeSegments}
      max=${secondsLeft(clockSteps)}
      value=${secondsLeft(clock)}
    ></dt-bar>
    <div class="lcd-row">
      <span class="helmets" role="img" aria-label="${deck.text('lives')}: ${lives}">
        ${Array.from({ length: startingLives }, (_, index) => icon(helmetIcon, index >= lives))}
      </span>
      <span class="status">${status}</span>
      <span class="kit">
        ${(['reach', 'charges', 'speed'] as const).map(
          (slot) =>
            html`${icon(kitIcons[slot])}<dt-digits label=${deck.text(slot)} value=${kit[slot]}></dt-digits>`,
        )}
      </span>
    </div>
  </dt-lcd>`;
}

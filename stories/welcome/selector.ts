import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { UPDATE_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import type { DtKnob, DtSwitch } from '../../kit/index.ts';
import { finishDescriptions } from '../../tokens/generated/values.ts';
import { finishes, volumes } from '../../tokens/index.ts';
import { titleCase } from '../copy/markup.ts';
import type { Globals, Look } from '../stage/looks.ts';

function choose(globals: Globals): void {
  addons.getChannel().emit(UPDATE_GLOBALS, { globals });
}

/** An instrument that works the toolbar: its knob clicks through the finishes, and its switch sets the volume. */
export function selector({ finish, volume }: Look): TemplateResult {
  const index = finishes.indexOf(finish);
  const go = (to: number): void => choose({ finish: finishes.at(to % finishes.length) });
  const onVolume = ({ target }: Event): void =>
    choose({ volume: volumes[(target as DtSwitch).checked ? 0 : 1] });
  return html`<dt-panel class="selector" role="group" aria-label="Finish selector">
    <dt-matrix columns="57" rows="9" text=${finish.toUpperCase()}></dt-matrix>
    <dt-knob
      label="Finish"
      max=${finishes.length - 1}
      detents=${finishes.length}
      valuetext=${finish}
      .value=${live(index)}
      @input=${({ target }: Event) => go((target as DtKnob).value)}
    ></dt-knob>
    <dt-lcd>
      <dt-digits value=${index + 1} length="2" pad label="Finish number"></dt-digits>
      <span>${finishDescriptions[finish]}</span>
      <dt-bar value=${index + 1} max=${finishes.length} segments=${finishes.length} label="Finish"></dt-bar>
    </dt-lcd>
    <dt-tray>
      <dt-key label="Previous finish" @click=${() => go(index - 1)}>${arrow(-1)}</dt-key>
      <dt-key label="Next finish" variant="primary" @click=${() => go(index + 1)}>${arrow(1)}</dt-key>
    </dt-tray>
    <div class="selector-foot">
      <dt-switch .checked=${live(volume === volumes[0])} @change=${onVolume}>${volumes[0]}</dt-switch>
      <dt-grille></dt-grille>
      <dt-lamp color="green" status="on">Power</dt-lamp>
    </div>
  </dt-panel>`;
}

function arrow(direction: number): TemplateResult {
  return html`<svg viewBox="-6 -6 12 12" width="12" height="12" aria-hidden="true">
    <path d="M${-4 * direction} -5 ${5 * direction} 0 ${-4 * direction} 5z" fill="currentColor" />
  </svg>`;
}

export function finishChips({ finish, volume }: Look): TemplateResult {
  return html`<div class="chips" role="group" aria-label="Finishes">
    ${finishes.map(
      (name) =>
        html`<button type="button" aria-pressed=${name === finish} @click=${() => choose({ finish: name })}>
          <dt-panel data-finish=${name} data-volume=${volume}><i></i></dt-panel>
          ${titleCase(name)}
        </button>`,
    )}
  </div>`;
}

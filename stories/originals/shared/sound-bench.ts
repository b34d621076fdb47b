import { html, type TemplateResult } from 'lit';
import { Speaker } from '../../../originals/shared/handheld/sound/speaker.ts';
import type { Cue } from '../../../originals/shared/handheld/sound/synth.ts';
import { kebabCase } from '../../copy/markup.ts';
import type { GameDescription } from './description.ts';

const speaker = new Speaker();

function audition(cue: Cue): void {
  speaker.on = true;
  speaker.silence();
  speaker.wake();
  speaker.play(cue);
}

/** A key for each cue, played through the same speaker as in the game. */
export function soundBench({ sound }: GameDescription, cues: Record<string, Cue>): TemplateResult {
  return html`<dt-panel class="bench-cues" data-many=${Object.keys(cues).length > 6}>
    ${Object.entries(cues).map(
      ([name, cue]) =>
        html`<div class="bench-cue">
          <dt-key @click=${() => audition(cue)}>${kebabCase(name).replaceAll('-', ' ')}</dt-key>
          <span>${sound.cues[name]}</span>
        </div>`,
    )}
    <dt-grille></dt-grille>
  </dt-panel>`;
}

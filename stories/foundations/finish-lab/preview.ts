import { html, type TemplateResult } from 'lit';
import { caseSize } from '../../../originals/tamp/case-size.ts';
import { mount } from '../../../originals/tamp/index.ts';
import { liveGame } from '../../originals/shared/live-game.ts';

/** Left waiting, the game plays itself until the visitor takes over. */
const game = { mount, caseSize, options: { sound: false } };

const lettersThatFit = 5;

export function preview(name: string): TemplateResult {
  return html`${liveGame(game)}
    <dt-panel class="lab-parts">
      <dt-matrix columns="31" rows="9" text=${name} ?marquee=${name.length > lettersThatFit}></dt-matrix>
      <dt-vfd>
        <dt-digits value="98.6" length="4" label="Frequency"></dt-digits>
        <dt-bar value="70" label="Signal"></dt-bar>
      </dt-vfd>
      <div>
        <dt-knob value="70" label="Tune"></dt-knob>
        <dt-knob value="30" detents="11" label="Tone"></dt-knob>
      </div>
      <dt-fader value="60" label="Level"></dt-fader>
      <dt-lcd>Timer <dt-digits value="12:45" label="Timer"></dt-digits></dt-lcd>
      <div>
        <dt-lamp color="green">On</dt-lamp>
        <dt-lamp color="amber">Hold</dt-lamp>
        <dt-lamp>Peak</dt-lamp>
      </div>
      <div>
        <dt-switch checked>Stereo</dt-switch>
        <dt-tray><dt-key>AM</dt-key><dt-key variant="primary">FM</dt-key></dt-tray>
      </div>
      <dt-grille pattern="slots"></dt-grille>
    </dt-panel>`;
}

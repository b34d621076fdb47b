/** One of each part, as a page would use it. */
export const samples = {
  'dt-bar': '<dt-bar value="40" label="Charge"></dt-bar>',
  'dt-digits': '<dt-digits value="12:58" label="Time"></dt-digits>',
  'dt-dpad': '<dt-dpad label="Move"></dt-dpad>',
  'dt-fader': '<dt-fader label="Level"></dt-fader>',
  'dt-grille': '<dt-grille></dt-grille>',
  'dt-key': '<dt-key>Start</dt-key>',
  'dt-keyboard': '<dt-keyboard label="Keys" to="60" style="width: 240px"></dt-keyboard>',
  'dt-knob': '<dt-knob label="Gain"></dt-knob>',
  'dt-lamp': '<dt-lamp color="green" label="Power">On</dt-lamp>',
  'dt-lcd': '<dt-lcd>Ready</dt-lcd>',
  'dt-matrix': '<dt-matrix text="Hi" style="width: 120px"></dt-matrix>',
  'dt-meter': '<dt-meter value="40" red="80" unit="%" label="Load"></dt-meter>',
  'dt-pad': '<dt-pad label="Mix"></dt-pad>',
  'dt-panel': '<dt-panel>Radio</dt-panel>',
  'dt-scope': '<dt-scope label="Wave"></dt-scope>',
  'dt-selector': '<dt-selector label="Band"><option>FM</option><option>AM</option></dt-selector>',
  'dt-switch': '<dt-switch>Sound</dt-switch>',
  'dt-tabs': '<dt-tabs label="Pages"><div data-tab="Now">21</div><div data-tab="Week">19</div></dt-tabs>',
  'dt-tray': '<dt-tray>Band</dt-tray>',
  'dt-vfd': '<dt-vfd>Tuned</dt-vfd>',
};

export type Tag = keyof typeof samples;

export const tags = Object.keys(samples) as Tag[];

export const everySample = Object.values(samples).join('');

/** Attributes and content that change a part's box. */
export const variants = [
  '<dt-key shape="round">A</dt-key>',
  '<dt-key shape="pill" variant="primary"><svg width="14" height="14"></svg> Record</dt-key>',
  '<dt-switch aria-label="Mute"></dt-switch>',
  '<dt-knob endless>Jog</dt-knob>',
  '<dt-knob label="Ausgangslautstärke" readout marks="0, 50, 100"></dt-knob>',
  '<dt-fader readout label="Pan"></dt-fader>',
  '<dt-fader>Pan</dt-fader>',
  '<dt-fader orientation="vertical" readout label="Left" marks="0, 100"></dt-fader>',
  '<dt-lcd><dt-digits length="6" value="88.5"></dt-digits> MHz</dt-lcd>',
  '<dt-digits value="-1.5"></dt-digits>',
  '<dt-digits value="21,5°C"></dt-digits>',
  '<dt-digits segments="14" value="Saw 1.5"></dt-digits>',
  '<dt-digits segments="14" length="8" value="Go"></dt-digits>',
  '<dt-bar orientation="vertical" amber="60" red="80"></dt-bar>',
  '<dt-meter style="width: 140px">Left</dt-meter>',
  '<dt-tray shape="pill"><dt-key>A</dt-key><dt-lamp></dt-lamp></dt-tray>',
  '<dt-selector><option>Short wave</option><option data-icon="M0 0 9 9">Ramp</option><option>A</option></dt-selector>',
  '<dt-selector variant="slide" label="Voice"><option>Monophonic</option><option>Duo</option></dt-selector>',
  '<dt-selector variant="slide"><option data-icon="M0 0 9 9">A long ramp</option><hr><option>A</option></dt-selector>',
  '<dt-selector variant="rotary" label="Mode"><option>Off</option><option>On</option></dt-selector>',
  '<dt-tabs selected="1"><p data-tab="A">One</p><h2 data-tab="B">Two</h2></dt-tabs>',
  '<dt-pad spring label="Steer"></dt-pad>',
  '<dt-matrix columns="100" rows="9"></dt-matrix>',
];

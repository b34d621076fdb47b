/** One of each part, as a page would use it. */
export const samples = {
  'dt-bar': '<dt-bar value="40" label="Charge"></dt-bar>',
  'dt-digits': '<dt-digits value="12:58" label="Time"></dt-digits>',
  'dt-fader': '<dt-fader label="Level"></dt-fader>',
  'dt-grille': '<dt-grille></dt-grille>',
  'dt-key': '<dt-key>Start</dt-key>',
  'dt-knob': '<dt-knob label="Gain"></dt-knob>',
  'dt-lamp': '<dt-lamp color="green" label="Power">On</dt-lamp>',
  'dt-lcd': '<dt-lcd>Ready</dt-lcd>',
  'dt-matrix': '<dt-matrix text="Hi" style="width: 120px"></dt-matrix>',
  'dt-panel': '<dt-panel>Radio</dt-panel>',
  'dt-switch': '<dt-switch>Sound</dt-switch>',
  'dt-tray': '<dt-tray>Band</dt-tray>',
  'dt-vfd': '<dt-vfd>Tuned</dt-vfd>',
};

export type Tag = keyof typeof samples;

export const tags = Object.keys(samples) as Tag[];

export const everySample = Object.values(samples).join('');

import type { Example } from '../copy/example.ts';
import { h } from '../copy/markup.ts';
import { playSynthesiser } from './synthesiser.behaviour.ts';

const octave = ['C', 'C♯', 'D', 'D♯', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'A♯', 'B', 'C'];

/** A natural is two columns wide, and a sharp straddles the two beside it. */
const keys = octave.map((note, semitone) => {
  const naturalsBefore = octave.slice(0, semitone).filter((name) => name.length === 1).length;
  const isSharp = note.length > 1;
  const column = naturalsBefore * 2 + (isSharp ? 0 : 1);
  const name = isSharp ? `${note.charAt(0)} sharp` : undefined;
  return h(
    'dt-key',
    {
      value: String(semitone),
      label: name,
      variant: isSharp && 'primary',
      style: `grid-column-start: ${column}`,
    },
    note.replace('♯', '#'),
  );
});

export const recipe: Example = {
  subject: {
    title: 'Synthesiser',
    purpose:
      'A small polyphonic synthesiser: one octave of keys, four knobs and a fader, wired to Web Audio.',
    states: [],
    tokens: ['--dt-size-knob', '--dt-size-key', '--dt-color-matrix'],
    notes: [
      '`dt-press` starts a note and `dt-release` ends it. A key always reports its release, so no note sticks.',
    ],
    accessibility: ['The wave knob sets `valuetext`, so a screen reader says "sawtooth" rather than 2.'],
    checks: [
      'Holding a key sounds a note and lights the lamp; several fingers play a chord.',
      'With the focus anywhere on the panel, A to K play the naturals and the row above plays the sharps.',
      'The cutoff knob changes a note while it sounds.',
    ],
  },
  behaviour: { file: 'recipes/synthesiser.behaviour.ts', run: playSynthesiser },
  markup: h(
    'dt-panel',
    { class: 'synthesiser', role: 'group', 'aria-label': 'Synthesiser' },
    h('header', {}, h('span', {}, 'Poly 13'), h('dt-lamp', { label: 'Note' })),
    h(
      'div',
      { class: 'windows' },
      h('dt-matrix', { columns: 48, rows: 9, label: 'The shape of the wave' }),
      h('dt-vfd', {}, h('dt-digits', { value: '262', length: 3, label: 'Hertz' }), 'Hz'),
    ),
    h(
      'div',
      { class: 'dials' },
      h('dt-knob', { name: 'wave', label: 'Wave', max: 3, detents: 4, value: 2 }),
      h('dt-knob', { name: 'cutoff', label: 'Cutoff', value: 60 }),
      h('dt-knob', { name: 'peak', label: 'Peak', max: 15, step: 0.5, value: 4 }),
      h('dt-knob', { name: 'release', label: 'Release', min: 0.05, max: 2, step: 0.05, value: 0.6 }),
      h('dt-fader', { name: 'level', label: 'Level', max: 10, step: 0.5, value: 7 }),
    ),
    h('dt-tray', {}, ...keys),
  ),
  css: `
.synthesiser {
  --dt-size-knob: 54px;
  --dt-space-panel: 18px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
  width: 560px;
  max-width: 100%;
}
.synthesiser :is(header, .windows, .dials) {
  display: flex;
  justify-content: space-between;
  gap: 12px;
}
.synthesiser header {
  align-items: center;
  padding: 0 8px;
  font-size: 16px;
}
.synthesiser dt-matrix {
  flex: 1;
}
.synthesiser dt-vfd {
  display: flex;
  align-items: center;
  gap: 6px;
}
.synthesiser dt-digits {
  font-size: 36px;
}
.synthesiser .dials {
  flex-wrap: wrap;
  align-items: end;
}
.synthesiser dt-fader {
  flex: 1 140px;
}
.synthesiser dt-tray {
  display: grid;
  grid-template: 48px 76px / repeat(16, minmax(0, 1fr));
}
.synthesiser dt-key {
  grid-row: 2;
  grid-column-end: span 2;
  min-width: 0;
  height: 100%;
}
.synthesiser dt-key[variant='primary'] {
  grid-row: 1;
}`,
};

import type { PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-keyboard' as const,
  title: 'Keyboard',
  purpose:
    "Piano keys, played by fingers, a mouse or the computer's keys. It reports notes, and makes no sound itself.",
  states: [
    {
      name: 'Two octaves',
      shows: 'Each C is named. A finger can slide from key to key.',
      args: { label: 'Keys' },
    },
    {
      name: 'Chord',
      shows: '`notes` shows keys down from code, as when a MIDI keyboard is playing.',
      args: { label: 'Keys', from: 60, notes: '60 63 67', style: 'width: 360px' },
    },
    {
      name: 'Disabled',
      shows: 'It takes no input, and ends whatever was sounding.',
      args: { label: 'Keys', from: 60, disabled: true, style: 'width: 360px' },
    },
  ],
  tokens: ['--dt-color-key', '--dt-color-key-ink', '--dt-color-accent'],
  notes: [
    'A note held on the computer goes on while the visitor turns a knob. With `panel-keys`, they can start new ones too.',
    'For touch, keep a white key about 44 px wide: one octave on a phone.',
  ],
  accessibility: ['Give it a `label`. Each key is named by its note, such as C4.'],
  checks: [
    'A press fires `dt-note-on` with `detail.note` and `detail.velocity`, and letting go fires `dt-note-off`.',
    'With the focus on it, A, D and G together play a chord of C major.',
  ],
} satisfies PartDescription;

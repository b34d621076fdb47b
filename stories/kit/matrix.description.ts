import type { PartDescription } from './shared/description.ts';
import { drawWave } from './wave.behaviour.ts';

export const description = {
  tag: 'dt-matrix' as const,
  title: 'Matrix',
  purpose: 'A window of round LEDs on one canvas, for pictures or a line of text.',
  states: [
    {
      name: 'Text',
      shows: 'A line in its own dot font, centred when it fits.',
      args: { text: 'HELLO', columns: 33, rows: 9, style: 'width: 240px' },
    },
    {
      name: 'Marquee',
      shows: 'A longer line scrolls. Under reduced motion it stands still.',
      args: { text: 'MIND THE GAP', marquee: true, columns: 33, rows: 9, style: 'width: 240px' },
    },
    {
      name: 'Picture',
      shows: '`draw()` takes a brightness for each dot, and any dot can be a ring.',
      args: { columns: 20, rows: 11, label: 'A sine wave', style: 'width: 240px' },
      behaviour: { file: 'kit/wave.behaviour.ts', run: drawWave },
    },
    {
      name: 'Unlit',
      shows: 'Dark dots show faintly.',
      args: { columns: 20, rows: 11, label: 'Blank', style: 'width: 240px' },
    },
  ],
  tokens: ['--dt-color-matrix', '--dt-color-glass', '--dt-material-ghost', '--dt-volume-glow'],
  accessibility: [
    'Give a picture a `label` that says what it shows.',
    'Do not flash a large part of it more than three times a second.',
  ],
  checks: ['Its dots are round and sharp at any width, and take a new finish at once.'],
} satisfies PartDescription;

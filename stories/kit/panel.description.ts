import { h } from '../copy/markup.ts';
import { onPage, type PartDescription } from './shared/description.ts';

const readout = h(
  'dt-lcd',
  { style: 'text-align: right' },
  h('dt-digits', { value: '12:07', label: 'Elapsed' }),
);
const transport = h(
  'dt-tray',
  { style: 'display: grid; grid-template-columns: 1fr 1fr 1fr' },
  h('dt-key', {}, 'Back'),
  h('dt-key', {}, 'Stop'),
  h('dt-key', { variant: 'primary' }, 'Play'),
);

export const description = {
  tag: 'dt-panel' as const,
  title: 'Panel',
  purpose: 'The moulded case or faceplate that everything else is mounted on.',
  around: onPage,
  states: [
    {
      name: 'Faceplate',
      shows: 'A window and a tray take their corners from the panel, so the curves stay concentric.',
      args: { style: 'display: grid; gap: 14px; width: 240px' },
      children: [readout, transport],
    },
    {
      name: 'Blank',
      shows: 'The bare material: its colour, its texture and one light from above.',
      args: { style: 'width: 240px; height: 140px' },
    },
    {
      name: 'Tight corners',
      shows: 'With a smaller radius and padding, everything inside follows.',
      args: {
        style: '--dt-radius-panel: 14px; --dt-space-panel: 10px; display: grid; gap: 10px; width: 240px',
      },
      children: [readout, transport],
    },
  ],
  tokens: [
    '--dt-color-case-top',
    '--dt-color-case-bottom',
    '--dt-color-ink',
    '--dt-radius-panel',
    '--dt-space-panel',
  ],
  notes: ['Set `--dt-space-panel` rather than `padding`, so that the inner radius stays right.'],
  accessibility: ['It has no role. If its controls belong together, add `role="group"` and an `aria-label`.'],
  checks: ['The corners of a window inside it run parallel to its own.'],
} satisfies PartDescription;

import type { PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-lamp' as const,
  title: 'Lamp',
  purpose: 'An indicator with a hot core and a halo, and a text equivalent.',
  states: [
    { name: 'Green', shows: 'All is well.', args: { content: 'Power', color: 'green', status: 'on' } },
    { name: 'Amber', shows: 'Waiting, or worth a look.', args: { content: 'Standby', color: 'amber' } },
    { name: 'Red', shows: 'Stopped, or at fault.', args: { content: 'Fault', color: 'red' } },
    { name: 'Off', shows: 'A dark lens.', args: { content: 'Power' } },
    {
      name: 'Blinking',
      shows: 'Once a second. Under reduced motion it wears a ring instead.',
      args: { content: 'Record', color: 'red', blink: true, status: 'recording' },
    },
  ],
  tokens: [
    '--dt-color-lamp-green',
    '--dt-color-lamp-amber',
    '--dt-color-lamp-red',
    '--dt-color-lamp-off',
    '--dt-duration-blink',
  ],
  accessibility: [
    'Give it a `status` that says what its colour means.',
    'Never let its colour be the only sign of something important: print the word too.',
  ],
  checks: ['Changing `color` changes both the lens and what a screen reader says.'],
} satisfies PartDescription;

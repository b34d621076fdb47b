import { h } from '../copy/markup.ts';
import type { PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-tray' as const,
  title: 'Tray',
  purpose: 'A recess that gathers controls: a rectangle, a pill or a round well.',
  states: [
    {
      name: 'Rectangle',
      shows: 'A row of keys, whose corners follow the recess.',
      args: {},
      children: ['AM', 'FM', 'Aux'].map((band) => h('dt-key', {}, band)),
    },
    {
      name: 'Pill',
      shows: 'Round ends, for pill and round keys.',
      args: { shape: 'pill' },
      children: [
        h('dt-key', { shape: 'pill' }, 'Select'),
        h('dt-key', { shape: 'pill', variant: 'primary' }, 'Start'),
      ],
    },
    {
      name: 'Round',
      shows: 'A well for one key or a direction pad.',
      args: { shape: 'round', style: '--dt-size-key: 72px; --dt-space-tray: 7px' },
      children: [h('dt-key', { shape: 'round', variant: 'primary' }, 'Fire')],
    },
  ],
  tokens: ['--dt-color-well', '--dt-color-well-ink', '--dt-space-tray'],
  accessibility: ['It has no role. To name a set of keys, add `role="group"` and an `aria-label`.'],
  checks: ['The keys sit in the recess with an even gap all round.'],
} satisfies PartDescription;

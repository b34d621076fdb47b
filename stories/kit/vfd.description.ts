import { h, type Markup } from '../copy/markup.ts';
import type { PartDescription } from './shared/description.ts';

const ghost = (word: string): Markup => h('span', { 'data-ghost': true, 'aria-hidden': 'true' }, word);

export const description = {
  tag: 'dt-vfd' as const,
  title: 'VFD',
  purpose: 'Dark glass with a backlight, behind which digits, bars and text glow.',
  states: [
    {
      name: 'Readout',
      shows: 'Whatever it holds takes the lit colour of the finish.',
      args: { style: 'display: grid; gap: 10px; width: 200px' },
      children: [
        h('dt-digits', {
          value: '101.3',
          length: 4,
          label: 'Frequency',
          style: 'font-size: 44px; justify-self: end',
        }),
        h('dt-bar', { value: 75, segments: 16, label: 'Signal', style: 'width: 100%' }),
      ],
    },
    { name: 'Text', shows: 'A line of glowing type.', args: { content: 'No disc' } },
    {
      name: 'Ghosted icons',
      shows: '`data-ghost` leaves a mark unlit.',
      args: { style: 'display: flex; gap: 14px' },
      children: [h('span', {}, 'Stereo'), ghost('Mono'), h('span', {}, 'Tuned')],
    },
    {
      name: 'Flush',
      shows: 'With no padding, a canvas or a picture runs to the edge of the glass.',
      args: { flush: true },
      children: [
        h('div', {
          role: 'img',
          'aria-label': 'A test card',
          style:
            'width: 200px; height: 100px; background: repeating-linear-gradient(90deg, currentColor 0 2px, transparent 0 11px)',
        }),
      ],
    },
  ],
  tokens: ['--dt-color-glass', '--dt-color-lit', '--dt-volume-glow'],
  accessibility: [
    'Hide a ghosted mark from screen readers with `aria-hidden="true"`.',
    'A canvas inside it needs a role and a name of its own.',
  ],
  checks: ['What it holds glows at the tactile volume, and is evenly lit at the quiet one.'],
} satisfies PartDescription;

import { h, type Markup } from '../copy/markup.ts';
import type { PartDescription } from './shared/description.ts';

const ghost = (word: string): Markup => h('span', { 'data-ghost': true, 'aria-hidden': 'true' }, word);

export const description = {
  tag: 'dt-lcd' as const,
  title: 'LCD',
  purpose: 'A liquid-crystal window for digits, bars, text and printed icons.',
  states: [
    {
      name: 'Readout',
      shows: 'Digits and a bar take its ink, and cast a faint shadow on the reflector.',
      args: { style: 'display: grid; gap: 8px; width: 180px' },
      children: [
        h('dt-digits', {
          value: '21.5',
          length: 4,
          label: 'Temperature',
          style: 'font-size: 44px; justify-self: end',
        }),
        h('dt-bar', { value: 60, label: 'Battery', style: 'width: 100%' }),
      ],
    },
    { name: 'Text', shows: 'A status line, in the label type.', args: { content: 'Insert tape' } },
    {
      name: 'Ghosted icons',
      shows: 'Printed marks are always there. `data-ghost` turns one off.',
      args: { style: 'display: flex; gap: 14px' },
      children: [h('span', {}, 'Play'), ghost('Rec'), h('span', {}, 'Loop'), ghost('Mute')],
    },
  ],
  tokens: ['--dt-color-lcd', '--dt-color-lcd-ink', '--dt-material-ghost'],
  accessibility: [
    'Hide a ghosted mark from screen readers with `aria-hidden="true"`.',
    'It is not a live region. Add `role="status"` if its changes should be spoken.',
  ],
  checks: ['What it holds is drawn in its ink, and unlit segments show faintly.'],
} satisfies PartDescription;

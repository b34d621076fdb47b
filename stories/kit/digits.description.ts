import { h, withAttributes, type Markup } from '../copy/markup.ts';
import { onPanel, type PartDescription } from './shared/description.ts';

function inWindow(tag: string): (digits: Markup) => Markup {
  return (digits) => onPanel(h(tag, {}, withAttributes(digits, { style: 'font-size: 44px' })));
}

export const description = {
  tag: 'dt-digits' as const,
  title: 'Digits',
  purpose: 'Figures in seven segments or words in fourteen, with the unlit segments showing faintly.',
  around: inWindow('dt-lcd'),
  states: [
    {
      name: 'Number',
      shows: 'It sits to the right of its cells.',
      args: { value: '427', length: 4, label: 'Count' },
    },
    {
      name: 'Padded',
      shows: 'Leading zeros fill the spare cells.',
      args: { value: '42', length: 4, pad: true, label: 'Score' },
    },
    {
      name: 'Sign and point',
      shows: 'The point takes no cell of its own.',
      args: { value: '-18.5', label: 'Temperature' },
    },
    { name: 'Clock', shows: 'Nor does a colon.', args: { value: '12:45', label: 'Time' } },
    {
      name: 'Degrees',
      shows: 'A decimal comma, a degree sign and the few letters that seven segments can make.',
      args: { value: '21,5°C', label: 'Temperature' },
    },
    {
      name: 'Words',
      shows: 'Fourteen segments make every letter and the common signs. Words start from the left.',
      args: { value: 'Saw +5', segments: 14, length: 7, label: 'Wave' },
    },
    {
      name: 'Overflow',
      shows: 'A value that does not fit is never cut short. Each cell shows three bars.',
      args: { value: '12345', length: 4, label: 'Count' },
    },
    {
      name: 'Behind glass',
      shows: 'In a VFD, it glows.',
      args: { value: '88.1', length: 4, label: 'Frequency' },
      around: inWindow('dt-vfd'),
    },
  ],
  tokens: ['--dt-color-lcd-ink', '--dt-color-lit', '--dt-material-ghost'],
  notes: ['Size it with `font-size` on the element itself.'],
  accessibility: ['Give it a `label`. A screen reader hears that and the value, never the segments.'],
  checks: ['Setting `value` redraws it, and its width holds still while `length` is set.'],
} satisfies PartDescription;

import { h, type Markup } from '../copy/markup.ts';
import type { PartDescription } from './shared/description.ts';

const page = (name: string, value: string): Markup =>
  h(
    'div',
    { 'data-tab': name },
    h('dt-lcd', { style: 'text-align: end' }, h('dt-digits', { value, length: 4, label: name })),
  );

const pages = [page('Clock', '09:41'), page('Alarm', '06:30'), page('Sleep', '00:45')];

export const description = {
  tag: 'dt-tabs' as const,
  title: 'Tabs',
  purpose: 'A row of keys that switches between its children.',
  states: [
    {
      name: 'First',
      shows: 'Each child with `data-tab` gets a key, and the first is on show.',
      args: { label: 'Clock radio' },
      children: pages,
    },
    {
      name: 'Another',
      shows: '`selected` counts from 0.',
      args: { label: 'Clock radio', selected: 1 },
      children: pages,
    },
  ],
  tokens: ['--dt-color-key', '--dt-color-key-ink', '--dt-color-lamp-amber'],
  notes: [
    'A hidden child stays in the page, so its controls keep their values and are sent with their form.',
    '`change` also bubbles from the controls inside it, so check `event.target`.',
  ],
  accessibility: ['Give it a `label` that says what the tabs are of.'],
  checks: [
    'A click on a key, or Left, Right, Home or End, changes `selected` and fires `change`.',
    'Tab goes from the row of keys into the child on show.',
  ],
} satisfies PartDescription;

import { options } from '../copy/markup.ts';
import { onPage, type PartDescription } from './shared/description.ts';
import { waveOptions } from './waves.ts';

export const description = {
  tag: 'dt-selector' as const,
  title: 'Selector',
  purpose: 'One choice among several, as interlocked keys, a rotary switch or a slide switch.',
  states: [
    {
      name: 'Keys',
      shows: 'The chosen key stays down, and its lamp is lit.',
      args: { label: 'Band', name: 'band', value: 'FM' },
      children: options('FM', 'AM', 'Short', 'Aux'),
    },
    {
      name: 'Icons',
      shows: "An option's `data-icon` is drawn in place of its text, which is still spoken.",
      args: { label: 'Wave', value: 'sawtooth' },
      children: waveOptions,
    },
    {
      name: 'Rotary',
      shows: 'Drag the knob round, or press a position.',
      args: { variant: 'rotary', label: 'Filter', value: 'LP' },
      children: options('Off', 'LP', 'BP', 'HP'),
    },
    {
      name: 'Slide',
      shows: 'Drag the slider, or press a position.',
      args: { variant: 'slide', label: 'Voice', value: 'Poly' },
      children: options('Mono', 'Duo', 'Poly'),
    },
    {
      name: 'Disabled',
      shows: 'It shows its choice, and takes no input. One option can be `disabled` too.',
      args: { label: 'Band', value: 'AM', disabled: true },
      children: options('FM', 'AM', 'Short'),
    },
    {
      name: 'On the page',
      shows: "Outside a panel, its print takes the page's text colour.",
      args: { variant: 'rotary', label: 'Speed', value: '45' },
      children: options('33', '45', '78'),
      around: onPage,
    },
  ],
  tokens: ['--dt-color-key', '--dt-color-key-ink', '--dt-color-lamp-amber', '--dt-size-knob'],
  notes: [
    'Choose from code with `value` or `selectedIndex`. It cannot see a change to the `selected` property of an option.',
    'A rotary selector suits short words. For longer ones, give it a `width`, or use the keys.',
  ],
  accessibility: [
    'Always give it a `label`, an `aria-label` or a `<label>`.',
    'Give an option with an icon its text too.',
  ],
  checks: [
    'A click or an arrow key changes `value`, and fires `input` and then `change`.',
    "With a `name`, the chosen option's value is in the FormData of its form.",
  ],
} satisfies PartDescription;

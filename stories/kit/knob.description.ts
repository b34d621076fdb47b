import { onPage, type PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-knob' as const,
  title: 'Knob',
  purpose: 'A rotary control that sweeps a range, clicks into detents or spins without end.',
  states: [
    {
      name: 'Smooth',
      shows: 'It rests on every step between `min` and `max`.',
      args: { label: 'Volume', name: 'volume', value: 65 },
    },
    {
      name: 'Detents',
      shows: 'It clicks into a few marked positions.',
      args: { label: 'Mode', min: 1, max: 5, detents: 5, value: 2 },
    },
    {
      name: 'Endless',
      shows: 'A spinner with no stops. Its value counts the steps.',
      args: { label: 'Jog', endless: true },
    },
    {
      name: 'Large',
      shows: 'One custom property sets its diameter.',
      args: { label: 'Tune', min: 88, max: 108, step: 0.1, value: 101.3, style: '--dt-size-knob: 104px' },
    },
    {
      name: 'Disabled',
      shows: 'It shows its value, and takes no input.',
      args: { label: 'Volume', value: 30, disabled: true },
    },
    {
      name: 'On the page',
      shows: "Outside a panel, its scale and label take the page's text colour.",
      args: { label: 'Gain', value: 40 },
      around: onPage,
    },
  ],
  tokens: ['--dt-color-key', '--dt-color-accent', '--dt-color-edge', '--dt-size-knob'],
  accessibility: [
    'Always give it a `label`, an `aria-label` or a `<label>`.',
    'If the number has a unit, keep `valuetext` up to date, such as "−6 decibels".',
  ],
  checks: [
    'Dragging it and the arrow keys change `value`, a number, and fire `input` and then `change`.',
    'Home and End reach `min` and `max`.',
    'With a `name`, its value is in the FormData of its form.',
  ],
} satisfies PartDescription;

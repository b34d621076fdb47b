import { onPage, type PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-fader' as const,
  title: 'Fader',
  purpose: 'A linear slider that runs in a slot beside a printed scale.',
  states: [
    {
      name: 'Horizontal',
      shows: 'The cap follows the pointer, and the keys move it by steps.',
      args: { label: 'Level', name: 'level', value: 70 },
    },
    {
      name: 'Vertical',
      shows: '`max` is at the top, as on a mixing desk.',
      args: { label: 'Master', orientation: 'vertical', min: 0, max: 10, step: 0.5, value: 7 },
    },
    {
      name: 'Stepped',
      shows: 'With few steps, the scale marks each one.',
      args: { label: 'Balance', min: -3, max: 3, value: 0 },
    },
    {
      name: 'Decibels',
      shows:
        '`middle` gives most of the travel to the top of the range. Type a figure to set it, or double-click for 0 dB.',
      args: {
        label: 'Level',
        orientation: 'vertical',
        min: -70,
        max: 6,
        step: 0.1,
        middle: -15,
        value: -6,
        unit: 'dB',
        readout: true,
        'reset-value': 0,
        marks: '6:+6, 0, -6, -12, -20, -30, -40, -70:−∞',
        style: 'height: 260px',
      },
    },
    {
      name: 'Centred',
      shows: 'Its slot lights from the `origin`, and a drag catches there.',
      args: {
        label: 'Trim',
        min: -12,
        max: 12,
        step: 0.5,
        value: 7,
        origin: 0,
        unit: 'dB',
        readout: true,
        marks: '-12, -6, 0, 6:+6, 12:+12',
      },
    },
    {
      name: 'Disabled',
      shows: 'It shows its value, and takes no input.',
      args: { label: 'Level', value: 25, disabled: true },
    },
    {
      name: 'On the page',
      shows: "Outside a panel, its scale and label take the page's text colour.",
      args: { label: 'Zoom', value: 40 },
      around: onPage,
    },
  ],
  tokens: ['--dt-color-key', '--dt-color-well', '--dt-color-accent', '--dt-color-edge'],
  accessibility: [
    'Always give it a `label`, an `aria-label` or a `<label>`.',
    'A screen reader hears the value with its `unit`. For other words, set `format` or `valuetext`.',
  ],
  checks: [
    'Dragging it and the arrow keys change `value`, a number, and fire `input` and then `change`.',
    'With a `name`, its value is in the FormData of its form.',
  ],
} satisfies PartDescription;

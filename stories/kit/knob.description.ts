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
      name: 'Log taper',
      shows: 'Equal travel is an equal ratio, and the marks follow. Click the readout and type `1.5k`.',
      args: {
        label: 'Cutoff',
        taper: 'log',
        min: 20,
        max: 20000,
        value: 1250,
        unit: 'Hz',
        readout: true,
        marks: '20, 50, 100, 200, 500, 1000:1k, 2000:2k, 5000:5k, 10000:10k, 20000:20k',
        style: '--dt-size-knob: 104px',
      },
    },
    {
      name: 'Centred',
      shows: 'It lights from its `origin` and catches there. A double click returns it to its `reset-value`.',
      args: {
        label: 'Pan',
        min: -50,
        max: 50,
        value: -30,
        origin: 0,
        'reset-value': 0,
        marks: '-50:L, 0:C, 50:R',
      },
    },
    {
      name: 'Long label',
      shows: 'A label wraps within its knob. A unit keeps its case.',
      args: { label: 'Verzögerungszeit', lang: 'de', max: 500, value: 120, unit: 'µs', readout: true },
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
    'A screen reader hears the value with its `unit`. For other words, such as "−6 decibels", set `format` or `valuetext`.',
  ],
  checks: [
    'Dragging it and the arrow keys change `value`, a number, and fire `input` and then `change`.',
    '`dt-gesture-start` and `dt-gesture-end` come once each round a drag or a key press.',
    'Home and End reach `min` and `max`.',
    'With a `name`, its value is in the FormData of its form.',
  ],
} satisfies PartDescription;

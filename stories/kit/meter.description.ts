import type { PartDescription } from './shared/description.ts';

const volumeUnits = {
  min: -20,
  max: 3,
  middle: -2.6,
  red: 0,
  marks: '-20:20, -10:10, -7:7, -5:5, -3:3, -1:1, 0, 1, 2, 3',
  unit: 'VU',
};

export const description = {
  tag: 'dt-meter' as const,
  title: 'Meter',
  purpose: 'A needle with weight, behind lit glass.',
  states: [
    {
      name: 'Level',
      shows: '`middle` bends the scale, `marks` prints it, and the slot holds a short legend.',
      args: { ...volumeUnits, value: -5, label: 'Left level', content: 'L' },
    },
    {
      name: 'In the red',
      shows: 'From `red` the arc is heavier as well as red.',
      args: { ...volumeUnits, value: 1.5, label: 'Right level', content: 'R' },
    },
    {
      name: 'Plain',
      shows: 'With no `marks` it prints round numbers.',
      args: { value: 21.5, min: 0, max: 30, unit: '°C', label: 'Temperature' },
    },
    {
      name: 'Small',
      shows: 'The figures keep their size, and thin out rather than collide.',
      args: { ...volumeUnits, value: -7, label: 'Level', style: 'width: 140px' },
    },
  ],
  tokens: ['--dt-color-matrix', '--dt-color-lamp-red', '--dt-volume-glow', '--dt-radius-window'],
  notes: ['Set `value` to the raw level, as often as you like. The needle does its own smoothing.'],
  accessibility: ['Give it a `label`. A screen reader hears that, the value and the unit.'],
  checks: ['The needle swings to a new `value` and settles. Under reduced motion it goes straight there.'],
} satisfies PartDescription;

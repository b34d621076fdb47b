import type { PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-pad' as const,
  title: 'Pad',
  purpose: 'Two values at once, under a puck or a stick that springs back.',
  states: [
    {
      name: 'Free',
      shows: 'The puck stays where it is left. Both values run from 0 to 100, with `y` upward.',
      args: { label: 'Mix', name: 'mix', x: 70, y: 65 },
    },
    {
      name: 'Named axes',
      shows: 'Each axis has its own range and name.',
      args: {
        label: 'Echo',
        'x-label': 'Time',
        'x-max': 800,
        x: 240,
        'y-label': 'Repeats',
        'y-max': 1,
        y: 0.4,
      },
    },
    {
      name: 'Stick',
      shows: 'With `spring` it returns when it is let go. An arrow key holds it right over.',
      args: { label: 'Steer', spring: true, 'x-min': -1, 'x-max': 1, 'y-min': -1, 'y-max': 1 },
    },
    {
      name: 'Disabled',
      shows: 'It shows its values, and takes no input.',
      args: { label: 'Mix', x: 30, y: 40, disabled: true },
    },
  ],
  tokens: ['--dt-color-well', '--dt-color-well-ink', '--dt-color-accent', '--dt-color-key'],
  notes: [
    'A form library that reads each field by its `value` will not see it. Read `x` and `y`, or the FormData.',
  ],
  accessibility: ['Give it a `label`, and name what each axis sets with `x-label` and `y-label`.'],
  checks: [
    'A drag or an arrow key changes `x` and `y`, and fires `input`.',
    'With `name="mix"`, its form sends `mix.x` and `mix.y`.',
  ],
} satisfies PartDescription;

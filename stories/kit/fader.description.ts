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
    'If the number has a unit, keep `valuetext` up to date.',
  ],
  checks: [
    'Dragging it and the arrow keys change `value`, a number, and fire `input` and then `change`.',
    'With a `name`, its value is in the FormData of its form.',
  ],
} satisfies PartDescription;

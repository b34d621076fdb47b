import type { PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-dpad' as const,
  title: 'Dpad',
  purpose: 'Four direction keys in a round well, which a thumb can slide across.',
  states: [
    { name: 'Idle', shows: 'A press anywhere in the well takes the nearest key.', args: { label: 'Move' } },
    {
      name: 'Held',
      shows: '`held` shows keys down from code, as when a gamepad is steering.',
      args: { label: 'Move', diagonals: true, held: 'up right' },
    },
    {
      name: 'Disabled',
      shows: 'It takes no input, and lets go of whatever was down.',
      args: { label: 'Move', disabled: true },
    },
  ],
  tokens: ['--dt-color-well', '--dt-color-key', '--dt-color-key-ink', '--dt-size-key'],
  notes: ['Left stays on the left on a right-to-left page.'],
  accessibility: [
    'Give it a `label`. In another language, name its keys with `up-label` and the other three.',
  ],
  checks: [
    'Sliding from one key to the next fires `dt-direction-release` and then `dt-direction-press`, each with `detail.direction`.',
    'With the focus on it, the arrow keys do the same.',
  ],
} satisfies PartDescription;

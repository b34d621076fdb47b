import { onPage, type PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-key' as const,
  title: 'Key',
  purpose: 'A push key that drops the moment it is touched, and springs back.',
  states: [
    { name: 'Plain', shows: 'A square cap with a legend.', args: { content: 'Menu' } },
    {
      name: 'Primary',
      shows: 'The accent colour of the finish, for the one key that matters most.',
      args: { content: 'Start', variant: 'primary', shape: 'pill' },
    },
    {
      name: 'Round',
      shows: 'For a letter or an icon. `label` gives it a fuller name.',
      args: { content: 'A', shape: 'round', label: 'Jump' },
    },
    {
      name: 'Held',
      shows: 'Down, as under a finger. Use `held` to mirror a keyboard shortcut.',
      args: { content: 'Menu', held: true },
    },
    {
      name: 'Latched',
      shows: 'A latching key stays down until its next press.',
      args: { content: 'Loop', latching: true, pressed: true },
    },
    {
      name: 'Disabled',
      shows: 'It takes no input and no focus.',
      args: { content: 'Eject', disabled: true },
    },
    {
      name: 'On the page',
      shows: 'It needs no panel.',
      args: { content: 'Save', variant: 'primary' },
      around: onPage,
    },
  ],
  tokens: [
    '--dt-color-key',
    '--dt-color-key-ink',
    '--dt-color-accent',
    '--dt-color-accent-ink',
    '--dt-color-edge',
    '--dt-size-key',
  ],
  notes: [
    'Listen to `click` for an ordinary action, and to `dt-press` and `dt-release` for one that lasts while the key is down.',
    'Unlike a `<button>`, it submits a form only with `type="submit"`.',
  ],
  accessibility: [
    'A key with only an icon or a letter needs a `label`.',
    'Keep it at least 44 px high, as it is by default.',
  ],
  checks: [
    'It sinks on pointer-down, and fires `dt-press`, `dt-release` and `click` once each.',
    'Space and Enter press it, and its focus ring shows.',
  ],
} satisfies PartDescription;

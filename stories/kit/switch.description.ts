import { onPage, type PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-switch' as const,
  title: 'Switch',
  purpose: 'A slide switch whose state can be read without colour.',
  states: [
    {
      name: 'On',
      shows: 'The thumb is at the far end, and the track shows I.',
      args: { content: 'Sound', checked: true },
    },
    {
      name: 'Off',
      shows: 'The track shows O. A form leaves it out, as it does an unticked checkbox.',
      args: { content: 'Sound' },
    },
    {
      name: 'Disabled',
      shows: 'It keeps its position, and takes no input.',
      args: { content: 'Sound', checked: true, disabled: true },
    },
    {
      name: 'On the page',
      shows: "Outside a panel, its label takes the page's text colour.",
      args: { content: 'Night mode' },
      around: onPage,
    },
  ],
  tokens: ['--dt-color-well', '--dt-color-key', '--dt-color-accent', '--dt-color-edge'],
  accessibility: [
    'Name it with text in its slot, a `<label>` or `label`, and keep that name the same in both states.',
  ],
  checks: [
    'A click or Space flips `checked`, and fires `input` and then `change`.',
    'With a `name`, it is in FormData only while it is on.',
  ],
} satisfies PartDescription;

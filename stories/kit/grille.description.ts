import type { PartDescription } from './shared/description.ts';

export const description = {
  tag: 'dt-grille' as const,
  title: 'Grille',
  purpose: 'Speaker holes or slots, cut into the case.',
  states: [
    {
      name: 'Holes',
      shows: 'Drilled in a grid that fills the space.',
      args: { style: 'width: 168px; height: 70px' },
    },
    {
      name: 'Slots',
      shows: 'Milled side by side.',
      args: { pattern: 'slots', style: 'width: 168px; height: 70px' },
    },
  ],
  tokens: ['--dt-color-shadow', '--dt-color-highlight'],
  accessibility: ['It is decoration, and screen readers pass over it. Give it no label.'],
  checks: ['It fills the width and height that you give it, with no opening cut in half.'],
} satisfies PartDescription;

import { h, withAttributes, type Markup } from '../copy/markup.ts';
import { onPanel, type PartDescription } from './shared/description.ts';

function inWindow(tag: string): (bar: Markup) => Markup {
  return (bar) => onPanel(h(tag, {}, withAttributes(bar, { style: 'width: 180px; height: 16px' })));
}

export const description = {
  tag: 'dt-bar' as const,
  title: 'Bar',
  purpose: 'A meter made of a row of segments.',
  around: inWindow('dt-lcd'),
  states: [
    {
      name: 'Part full',
      shows: 'Segments light from the start, in the colour of the text around it.',
      args: { value: 60, label: 'Battery' },
    },
    {
      name: 'Empty',
      shows: 'The unlit segments still show the range.',
      args: { value: 0, label: 'Battery' },
    },
    { name: 'Full', shows: 'At `max` or beyond.', args: { value: 100, label: 'Battery' } },
    {
      name: 'Behind glass',
      shows: 'Many thin segments in a VFD make a level meter.',
      args: { value: -12, min: -48, max: 0, segments: 24, label: 'Level' },
      around: inWindow('dt-vfd'),
    },
    {
      name: 'Zones',
      shows: 'From `amber` and from `red`, segments change colour and grow broader.',
      args: { value: -2, min: -48, max: 0, segments: 24, amber: -18, red: -6, label: 'Level' },
      around: inWindow('dt-vfd'),
    },
    {
      name: 'Vertical',
      shows: 'It fills upward. With `peak`, the highest segment stays on for a moment after the level falls.',
      args: {
        orientation: 'vertical',
        value: 72,
        segments: 20,
        amber: 60,
        red: 85,
        peak: true,
        label: 'Level',
      },
      around: (bar) => onPanel(h('dt-vfd', {}, withAttributes(bar, { style: 'width: 14px; height: 150px' }))),
    },
  ],
  tokens: ['--dt-color-lcd-ink', '--dt-color-lit', '--dt-material-ghost'],
  accessibility: ['Give it a `label`. It is a meter, so use it for a reading and not for progress.'],
  checks: ['The share of lit segments follows `value` between `min` and `max`.'],
} satisfies PartDescription;

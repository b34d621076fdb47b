import type { PartDescription } from './shared/description.ts';
import { drawSpectrum } from './spectrum.behaviour.ts';
import { drawTrace } from './trace.behaviour.ts';

export const description = {
  tag: 'dt-scope' as const,
  title: 'Scope',
  purpose: 'A small screen that shows a wave as a phosphor trace, or a spectrum as bars.',
  states: [
    {
      name: 'Trace',
      shows: '`draw()` takes time-domain data. The beam is brightest where it moves slowest.',
      args: { label: 'A ringing square wave' },
      behaviour: { file: 'kit/trace.behaviour.ts', run: drawTrace },
    },
    {
      name: 'Spectrum',
      shows: 'It takes frequency data, and gathers the bins into bars that are spaced by pitch.',
      args: { variant: 'spectrum', label: 'A spectrum with two peaks' },
      behaviour: { file: 'kit/spectrum.behaviour.ts', run: drawSpectrum },
    },
    { name: 'Silent', shows: 'Until it is given samples, the beam lies level.', args: { label: 'Output' } },
  ],
  tokens: ['--dt-color-lit', '--dt-color-glass', '--dt-material-ghost', '--dt-volume-glow'],
  notes: ["Pass an AnalyserNode's bytes or floats as they come. `trigger` holds a steady note still."],
  accessibility: ['Give it a `label` that says what it shows. Without one, a screen reader passes it by.'],
  checks: ['The picture is sharp at any size, and takes a new finish at once.'],
} satisfies PartDescription;

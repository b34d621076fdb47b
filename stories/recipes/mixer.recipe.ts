import type { Example } from '../copy/example.ts';
import { h, type Markup } from '../copy/markup.ts';
import { runMixer } from './mixer.behaviour.ts';

/** Each channel's name, level in decibels and pan. */
const channels = [
  ['Kick', 0, 0],
  ['Snare', -4, 0],
  ['Hats', -12, 25],
  ['Tom', -8, -30],
  ['Bass', -2, 0],
  ['Keys', -7, -20],
  ['Bell', -14, 35],
  ['Lead', -10, 10],
] as const;

function fader(name: string, value: number): Markup {
  return h('dt-fader', {
    'aria-label': `${name} level`,
    orientation: 'vertical',
    min: -70,
    max: 6,
    middle: -15,
    step: 0.5,
    value,
    unit: 'dB',
    marks: '6:+6, 0, -6, -12, -24, -40, -70:−∞',
    readout: true,
    'reset-value': 0,
  });
}

function strip([name, level, pan]: (typeof channels)[number], index: number): Markup {
  return h(
    'div',
    { class: 'strip', role: 'group', 'aria-label': name },
    h('dt-knob', { label: 'Tone', min: -12, max: 12, origin: 0, unit: 'dB', 'reset-value': 0 }),
    h('dt-knob', { label: 'Pan', min: -50, max: 50, origin: 0, value: pan, 'reset-value': 0 }),
    h('dt-key', { latching: true, label: 'Mute' }, 'M'),
    h('dt-key', { latching: true, label: 'Solo' }, 'S'),
    fader(name, level),
    h('dt-bar', {
      label: `${name} peak`,
      orientation: 'vertical',
      min: -48,
      max: 0,
      value: -48,
      segments: 24,
      amber: -14,
      red: -4,
      peak: true,
    }),
    h('strong', {}, `${index + 1} ${name}`),
  );
}

function meter(side: string): Markup {
  const scale = {
    min: -20,
    max: 3,
    middle: -3,
    red: 0,
    marks: '-20:20, -10:10, -7:7, -5:5, -3:3, -1:1, 0, 1, 2, 3',
  };
  return h('dt-meter', { label: `${side} level`, ...scale, value: -20, unit: 'VU' }, side[0]!);
}

export const recipe: Example = {
  subject: {
    title: 'Mixer',
    purpose: 'Eight channels of a short loop, each with tone, pan, mute, solo, a fader and a meter.',
    states: [],
    tokens: ['--dt-size-knob', '--dt-radius-panel', '--dt-space-panel'],
    notes: [
      'Each fader is in decibels. `middle="-15"` spreads out the top of its range, as on a real desk.',
      'The loop is made by oscillators. To mix your own sound, connect it to the `input` of a channel.',
    ],
    accessibility: ['Each strip is a named group, so its knobs and keys can keep short names.'],
    checks: [
      'Press Play: each meter moves with its own channel, after its fader.',
      'Mute a channel and its meter falls. Solo one, and the others fall.',
      'Double-click a fader to return it to 0 dB, or click its figure and type a level.',
    ],
  },
  behaviour: { file: 'recipes/mixer.behaviour.ts', run: runMixer },
  markup: h(
    'dt-panel',
    { class: 'mixer', role: 'group', 'aria-label': 'Mixer' },
    h(
      'header',
      {},
      h(
        'div',
        {},
        h('strong', {}, 'Detent'),
        h('span', {}, 'Line mixer MX 8'),
        h('dt-key', { latching: true, variant: 'primary' }, 'Play'),
      ),
      meter('Left'),
      meter('Right'),
      h('dt-knob', {
        label: 'Main',
        min: -60,
        max: 6,
        middle: -12,
        value: -3,
        unit: 'dB',
        marks: '-60:−∞, -24, -12, -6, 0, 6:+6',
        'reset-value': 0,
      }),
    ),
    ...channels.map(strip),
  ),
  css: `
.mixer {
  --dt-radius-panel: 22px;
  --dt-space-panel: 20px;
  container-type: inline-size;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(90px, 1fr));
  justify-items: center;
  gap: 26px 8px;
  width: 900px;
  max-width: 100%;
}
.mixer header {
  --dt-radius-inner: 5px;
  --dt-size-knob: 76px;
  grid-column: 1 / -1;
  justify-self: stretch;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 16px;
}
.mixer header div {
  flex: 1 0 120px;
  display: grid;
  gap: 8px;
}
.mixer header strong {
  font-size: 22px;
}
.mixer header dt-key {
  width: 120px;
  margin-top: 16px;
}
.mixer header dt-knob {
  flex: none;
}
.mixer dt-meter {
  min-width: 0;
}
.mixer .strip {
  --dt-size-knob: 44px;
  width: 90px;
  display: grid;
  grid-template-columns: 1fr 1fr;
  justify-items: center;
  gap: 12px 2px;
}
.mixer .strip :is(dt-knob, strong) {
  grid-column: span 2;
}
.mixer dt-fader {
  grid-area: 4 / 1 / 5 / 3;
  justify-self: start;
  height: 240px;
}
.mixer dt-bar {
  grid-area: 4 / 2;
  justify-self: end;
  height: 194px;
  margin: 12px 4px 0 0;
}
.mixer .strip strong {
  font-size: 13px;
}
@container (width < 600px) {
  .mixer header {
    flex-wrap: wrap;
  }
  .mixer header div {
    flex-basis: calc(100% - 160px);
  }
  .mixer dt-meter {
    order: 1;
    flex: 1 1 40%;
  }
}`,
};

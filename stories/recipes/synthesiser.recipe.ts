import type { Example } from '../copy/example.ts';
import { h, options, type Attributes, type Markup } from '../copy/markup.ts';
import { waveOptions } from '../kit/waves.ts';
import { playSynthesiser } from './synthesiser.behaviour.ts';

const vuScale = { min: -20, max: 3, middle: -3, red: 0, value: -20, unit: 'VU' };
const vuMarks = '-20:20, -10:10, -7:7, -5:5, -3:3, -1:1, 0, 1, 2, 3';

const meter = (side: string): Markup =>
  h('dt-meter', { label: `${side} level`, ...vuScale, marks: vuMarks }, side[0]!);

const fader = (side: string, value: number): Markup =>
  h('dt-fader', {
    name: side.toLowerCase(),
    label: side,
    orientation: 'vertical',
    min: -60,
    max: 10,
    middle: -8,
    value,
    unit: 'dB',
    marks: '10:+10, 5:+5, 0, -5, -10, -20, -30, -60:Off',
    'reset-value': 0,
  });

const peak = (side: string): Markup =>
  h('dt-bar', {
    label: `${side} peak`,
    orientation: 'vertical',
    min: -48,
    max: 0,
    value: -48,
    segments: 24,
    amber: -14,
    red: -6,
    peak: true,
  });

const knob = (label: string, more: Attributes): Markup =>
  h('dt-knob', { name: label.toLowerCase(), label, ...more });

export const recipe: Example = {
  subject: {
    title: 'Synthesiser',
    purpose: 'A desk that you can play. Its meters, bars and scope show the sound that it makes.',
    states: [],
    tokens: ['--dt-size-knob', '--dt-radius-panel', '--dt-space-panel'],
    notes: [
      'Its CSS only places and sizes things. Every surface is a part, or a native element in `native.css`.',
      'The displays are fed only while there is sound, so a silent desk costs nothing.',
      "With `panel-keys`, the computer's keys play while the focus is on any of its controls.",
    ],
    accessibility: [
      'Each control speaks its own value and unit, so the LCD that repeats them is no live region.',
    ],
    checks: [
      'Press a piano key, or click the desk and play A, S, D and F: the needles, bars and scope move.',
      'Hold a chord and turn Cutoff: the chord goes on, and its tone changes.',
      'Drag the puck upward to add an echo.',
    ],
  },
  native: true,
  behaviour: { file: 'recipes/synthesiser.behaviour.ts', run: playSynthesiser },
  markup: h(
    'dt-panel',
    { class: 'synthesiser', role: 'group', 'aria-label': 'Synthesiser' },
    h(
      'header',
      {},
      h('strong', {}, 'Detent'),
      h('span', {}, 'Studio synthesiser SM 12'),
      h(
        'div',
        {},
        h('dt-lamp', { color: 'green', label: 'Power' }),
        h('dt-switch', { name: 'power', checked: true }, 'Power'),
      ),
    ),
    h('div', { class: 'meters' }, meter('Left'), meter('Right')),
    h('dt-scope', { label: 'The wave', trigger: true }),
    h(
      'dt-lcd',
      {},
      h('dt-digits', { label: 'Last change', segments: 14, length: 15, value: 'CUTOFF   1250HZ' }),
    ),
    h('dt-selector', { name: 'wave', 'aria-label': 'Wave', value: 'sawtooth' }, ...waveOptions),
    knob('Cutoff', {
      class: 'large',
      taper: 'log',
      min: 20,
      max: 20_000,
      value: 1250,
      unit: 'Hz',
      marks: '20, 50, 100, 200, 500, 1000:1k, 2000:2k, 5000:5k, 10000:10k, 20000:20k',
      'reset-value': 1250,
    }),
    h(
      'div',
      { class: 'tone' },
      h(
        'dt-selector',
        { name: 'filter', label: 'Filter', variant: 'rotary', value: 'LP' },
        ...options('Off', 'LP', 'BP', 'HP'),
      ),
      knob('Resonance', { max: 10, step: 0.1, value: 6, marks: '0, 2, 4, 6, 8, 10' }),
      knob('Drive', { max: 24, value: 6, unit: 'dB', marks: '0, 12, 24' }),
      knob('Pan', { min: -50, max: 50, origin: 0, marks: '-50:L, 0:C, 50:R', 'reset-value': 0 }),
    ),
    h(
      'div',
      { class: 'levels' },
      fader('Left', 0),
      fader('Right', -4),
      h('dt-vfd', {}, peak('Left'), peak('Right')),
    ),
    h(
      'div',
      { class: 'patch' },
      h('label', {}, 'Patch name', h('input', { name: 'patch', value: 'Glass organ', maxlength: 15 })),
      h('label', {}, 'Output', h('select', { name: 'output' }, ...options('Stereo', 'Mono'))),
      h(
        'dt-selector',
        { name: 'voices', 'aria-label': 'Voices', variant: 'slide', value: 'Poly' },
        ...options('Mono', 'Duo', 'Poly'),
      ),
    ),
    h('dt-pad', {
      name: 'echo',
      label: 'Echo',
      'x-label': 'Time',
      'x-min': 50,
      'x-max': 600,
      x: 380,
      'y-label': 'Echo',
      'y-max': 70,
      y: 25,
    }),
    h('dt-keyboard', { label: 'Keys', to: 60, 'panel-keys': true }),
  ),
  css: `
.synthesiser {
  --dt-radius-panel: 22px;
  --dt-radius-window: 5px;
  --dt-space-panel: 22px;
  --dt-size-knob: 50px;
  container-type: inline-size;
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 18px 16px;
  width: 790px;
  max-width: 100%;
}
.synthesiser > * {
  --dt-radius-inner: 5px;
  flex: 1 1 210px;
  min-width: 0;
}
.synthesiser > :where(.meters, dt-lcd, dt-keyboard) {
  flex: 2 1 436px;
}
.synthesiser header {
  flex-basis: 100%;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 14px;
  margin-block: -8px;
}
.synthesiser strong {
  font-size: 22px;
}
.synthesiser header span {
  flex: 1 0 170px;
}
.synthesiser header div {
  display: flex;
  align-items: center;
  gap: 14px;
}
.synthesiser .meters {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
}
.synthesiser :is(dt-meter, dt-scope) {
  width: 100%;
}
.synthesiser dt-digits {
  font-size: min(34px, 7cqw);
}
.synthesiser dt-lcd {
  display: grid;
  place-content: center;
  height: 60px;
}
.synthesiser .large {
  --dt-size-knob: 132px;
  justify-content: center;
}
.synthesiser .tone {
  display: grid;
  grid-template-columns: auto auto;
  justify-content: center;
  place-items: end center;
  gap: 12px 0;
}
.synthesiser .tone dt-selector {
  --dt-size-knob: 56px;
}
.synthesiser .levels {
  display: flex;
  justify-content: space-around;
  height: 226px;
}
.synthesiser dt-fader,
.synthesiser dt-bar {
  height: 100%;
}
.synthesiser dt-vfd {
  display: flex;
  gap: 10px;
  margin-bottom: 20px;
}
.synthesiser .patch {
  flex-basis: 100%;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(210px, 100%), 1fr));
  align-items: end;
  gap: 18px 16px;
}
.synthesiser .patch > * {
  width: 100%;
}
.synthesiser label {
  display: grid;
  gap: 6px;
}
@container (436px <= width < 662px) {
  .synthesiser > :is(dt-scope, dt-selector) {
    flex-basis: 100%;
  }
  .synthesiser dt-scope {
    height: 130px;
  }
  .synthesiser .large {
    max-width: 250px;
  }
  .synthesiser > :is(.levels, .patch) {
    flex-basis: 40%;
  }
  .synthesiser > dt-pad {
    flex-basis: 30%;
  }
  .synthesiser > dt-keyboard {
    flex-basis: 60%;
  }
}`,
};

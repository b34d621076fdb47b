import type { Example } from '../copy/example.ts';
import { h } from '../copy/markup.ts';

/** A small faceplate with one of most things on it, to show a finish by. */
export const sampler: Example = {
  subject: {
    title: 'Faceplate',
    purpose: 'A small faceplate that shows how the parts sit together in one finish.',
    states: [],
    tokens: ['--dt-color-case-top', '--dt-color-case-bottom', '--dt-color-accent', '--dt-radius-panel'],
    accessibility: ['Give every control and readout a `label`, or text in its slot.'],
    checks: ['Tab reaches the knob, the switch and both keys, each with a visible focus ring.'],
  },
  markup: h(
    'dt-panel',
    { class: 'faceplate' },
    h(
      'dt-vfd',
      {},
      h('dt-digits', { value: '98.6', length: 4, label: 'Frequency' }),
      h('dt-bar', { value: 70, label: 'Signal' }),
    ),
    h('dt-knob', { value: 70, label: 'Tune' }),
    h(
      'div',
      {},
      h('dt-switch', { checked: true }, 'Stereo'),
      h('dt-tray', {}, h('dt-key', {}, 'AM'), h('dt-key', { variant: 'primary' }, 'FM')),
    ),
  ),
  css: `
.faceplate {
  --dt-radius-panel: 26px;
  display: grid;
  grid-template-columns: auto auto;
  justify-content: space-between;
  gap: 16px 0;
  width: 248px;
}
.faceplate dt-vfd {
  grid-column: span 2;
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 216px;
}
.faceplate dt-digits {
  font-size: 30px;
}
.faceplate dt-bar {
  width: 76px;
}
.faceplate div {
  display: grid;
  align-content: space-between;
  gap: 4px;
}`,
};

import type { Example } from '../copy/example.ts';
import { h } from '../copy/markup.ts';
import { runTimer } from './kitchen-timer.behaviour.ts';

export const recipe: Example = {
  subject: {
    title: 'Kitchen Timer',
    purpose: 'A timer for up to an hour: turn the knob, press Start, and it rings.',
    states: [],
    tokens: ['--dt-size-knob', '--dt-radius-panel', '--dt-color-lcd'],
    notes: ['It counts toward a time on the clock, so it stays right in a background tab.'],
    accessibility: ['Only the status is a live region. The figures would speak every second.'],
    checks: [
      'The knob sets the minutes, and Start counts down, pauses and carries on.',
      'At 00:00 it rings, and the lamp blinks red.',
    ],
  },
  behaviour: { file: 'recipes/kitchen-timer.behaviour.ts', run: runTimer },
  markup: h(
    'dt-panel',
    { class: 'timer', role: 'group', 'aria-label': 'Kitchen timer' },
    h(
      'dt-lcd',
      {},
      h('dt-digits', { value: '12:00', label: 'Time left' }),
      h('output', {}, 'Ready'),
      h('dt-bar', { value: 100, segments: 12, label: 'Share of the time left' }),
    ),
    h('dt-lamp', { label: 'Timer' }),
    h('dt-knob', { label: 'Minutes', min: 1, max: 60, value: 12 }),
    h('dt-grille', {}),
    h(
      'dt-tray',
      { shape: 'pill' },
      h('dt-key', { shape: 'pill' }, 'Reset'),
      h('dt-key', { shape: 'pill', variant: 'primary' }, 'Start'),
    ),
  ),
  css: `
.timer {
  --dt-radius-panel: 44px;
  --dt-space-panel: 20px;
  --dt-size-knob: 128px;
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  justify-items: center;
  align-items: center;
  gap: 22px 0;
  width: 300px;
}
.timer :is(dt-lcd, dt-tray) {
  grid-column: span 3;
  justify-self: stretch;
}
.timer dt-lcd {
  --dt-space-window: 18px 22px;
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 14px;
}
.timer dt-digits {
  grid-column: span 2;
  justify-self: center;
  font-size: 68px;
}
.timer dt-bar {
  width: 130px;
}
.timer dt-grille {
  width: 21px;
  height: 84px;
}
.timer dt-key {
  flex: 1;
}`,
};

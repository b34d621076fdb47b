import type { Example } from '../copy/example.ts';
import { h } from '../copy/markup.ts';
import { handleSettings } from './settings-form.behaviour.ts';

export const recipe: Example = {
  subject: {
    title: 'Settings Form',
    purpose: 'The settings of a clock radio, as a native form that validates, submits and resets.',
    states: [],
    tokens: ['--dt-color-well', '--dt-color-edge', '--dt-color-focus'],
    notes: [
      'The parts are form-associated, so there is no hidden input and no state to mirror.',
      'The text field is a plain `<input>`, dressed by `detent/native.css`.',
    ],
    accessibility: ['The `<output>` is a live region, so saving and any fault are spoken.'],
    checks: [
      'Saving with no room, or with the alarm on and the volume at 0, is refused with a reason.',
      'Enter in the text field saves once.',
      'Reset puts every control back.',
    ],
  },
  native: true,
  behaviour: { file: 'recipes/settings-form.behaviour.ts', run: handleSettings },
  markup: h(
    'form',
    { class: 'settings', 'aria-label': 'Clock radio' },
    h(
      'dt-panel',
      {},
      h('header', {}, h('span', {}, 'Clock radio'), h('dt-lamp', { label: 'Saved' })),
      h('dt-lcd', {}, h('output', {}, 'Factory settings')),
      h('label', {}, 'Room', h('input', { name: 'room', value: 'Bedroom', required: true, maxlength: 24 })),
      h(
        'div',
        {},
        h('dt-knob', { name: 'dimmer', label: 'Dimmer', min: 1, max: 5, detents: 5, value: 4 }),
        h('dt-fader', { name: 'volume', label: 'Volume', max: 10, value: 6 }),
      ),
      h(
        'div',
        {},
        h('dt-switch', { name: 'alarm', checked: true }, 'Alarm'),
        h('dt-switch', { name: 'snooze' }, 'Snooze'),
      ),
      h(
        'dt-tray',
        {},
        h('dt-key', { type: 'reset' }, 'Reset'),
        h('dt-key', { type: 'submit', variant: 'primary' }, 'Save'),
      ),
    ),
  ),
  css: `
.settings {
  width: 360px;
  max-width: 100%;
}
.settings dt-panel {
  --dt-space-panel: 18px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
}
.settings :is(header, div) {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 20px;
  padding: 0 8px;
}
.settings header {
  font-size: 16px;
}
.settings output {
  display: grid;
  align-items: center;
  min-height: 36px;
  font-size: 13px;
  line-height: 18px;
}
.settings label {
  display: grid;
  gap: 8px;
}
.settings :is(dt-fader, dt-key) {
  flex: 1;
  min-width: 0;
}`,
};

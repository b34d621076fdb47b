import type { Example } from '../copy/example.ts';
import { h, options, type Markup } from '../copy/markup.ts';
import { runThermostat } from './thermostat.behaviour.ts';

function period(name: string, from: string, degrees: number): Markup {
  const field = name.toLowerCase();
  return h(
    'tr',
    {},
    h('th', { scope: 'row' }, name),
    h(
      'td',
      {},
      h('input', {
        type: 'time',
        name: `${field}-from`,
        'aria-label': `${name} from`,
        value: from,
        required: true,
      }),
    ),
    h(
      'td',
      {},
      h('input', {
        type: 'number',
        name: `${field}-degrees`,
        'aria-label': `${name} degrees`,
        min: 10,
        max: 30,
        step: 0.5,
        value: degrees,
        required: true,
      }),
    ),
  );
}

const now = h(
  'div',
  { 'data-tab': 'Now', class: 'now' },
  h('dt-knob', {
    name: 'target',
    label: 'Target',
    min: 10,
    max: 30,
    step: 0.5,
    value: 21.5,
    unit: '°C',
    marks: '10, 15, 20, 25, 30',
  }),
  h(
    'dt-selector',
    { name: 'mode', label: 'Mode', variant: 'slide', value: 'Heat' },
    ...options('Off', 'Heat', 'Cool', 'Auto'),
  ),
);

const schedule = h(
  'div',
  { 'data-tab': 'Schedule' },
  h(
    'table',
    {},
    h('thead', {}, h('tr', {}, ...['Period', 'From', '°C'].map((name) => h('th', { scope: 'col' }, name)))),
    h(
      'tbody',
      {},
      period('Wake', '06:30', 21),
      period('Away', '08:30', 17),
      period('Home', '17:30', 21.5),
      period('Sleep', '22:30', 16),
    ),
  ),
);

const setup = h(
  'div',
  { 'data-tab': 'Setup', class: 'setup' },
  h('label', {}, 'Room', h('input', { name: 'room', value: 'Living room', required: true, maxlength: 20 })),
  h(
    'label',
    {},
    'Heating',
    h('select', { name: 'heating' }, ...options('Radiators', 'Under the floor', 'Heat pump')),
  ),
  h('dt-selector', { name: 'fan', label: 'Fan', value: 'Auto' }, ...options('Auto', 'Low', 'High')),
  h('dt-switch', { name: 'frost', checked: true }, 'Frost guard'),
);

const help = h(
  'dialog',
  { class: 'dt-surface', 'aria-label': 'Help' },
  h('h2', {}, 'Using the thermostat'),
  h('p', {}, 'Turn the knob to set the temperature. It holds until the next period of the schedule begins.'),
  h('p', {}, 'With the focus on the knob, the arrow keys move it by half a degree.'),
  h(
    'details',
    {},
    h('summary', {}, 'What is Auto?'),
    h('p', {}, 'It heats or cools, whichever brings the room to the target.'),
  ),
  h('dt-key', { class: 'close', variant: 'primary' }, 'Close'),
);

export const recipe: Example = {
  subject: {
    title: 'Thermostat',
    purpose: 'A wall thermostat as one form: tabs, a knob, selectors, native fields and a help dialog.',
    states: [],
    tokens: ['--dt-size-knob', '--dt-radius-panel', '--dt-color-lcd'],
    notes: [
      'The fields, the table and the dialog are native elements, dressed by `detent/native.css`.',
      'Controls on a hidden tab are still sent. If one is not valid, the script turns to its tab.',
    ],
    accessibility: ['The status is an `<output>`, so a change from heating to idle is spoken.'],
    checks: [
      'Turn the knob below the room’s 19.5 °C: the status goes from Heating to Idle.',
      'Empty the room’s name under Setup, go back to Now and press Save: it returns to the field.',
      'Help opens a dialog, and Escape closes it.',
    ],
  },
  native: true,
  behaviour: { file: 'recipes/thermostat.behaviour.ts', run: runThermostat },
  markup: h(
    'form',
    { class: 'thermostat', 'aria-label': 'Thermostat' },
    h(
      'dt-panel',
      {},
      h(
        'dt-lcd',
        {},
        h('span', { class: 'room' }, 'Living room'),
        h('output', {}, 'Heating'),
        h('dt-digits', { class: 'target', label: 'Target', value: '21.5°C' }),
        h('span', { class: 'reading' }, 'Now', h('dt-digits', { label: 'Room temperature', value: '19.5°' })),
      ),
      h('dt-tabs', { label: 'Settings' }, now, schedule, setup),
      h(
        'footer',
        {},
        h('dt-lamp', { color: 'red', label: 'Running' }),
        h('dt-grille', {}),
        h('dt-key', { class: 'help' }, 'Help'),
        h('dt-key', { type: 'submit', variant: 'primary' }, 'Save'),
      ),
    ),
    help,
  ),
  css: `
.thermostat {
  width: 360px;
  max-width: 100%;
}
.thermostat dt-panel {
  --dt-radius-panel: 30px;
  --dt-space-panel: 20px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}
.thermostat dt-lcd {
  --dt-space-window: 16px;
  display: grid;
  grid-template-columns: auto auto;
  justify-content: space-between;
  align-items: end;
  gap: 12px 8px;
}
.thermostat .target {
  font-size: 52px;
}
.thermostat .reading,
.thermostat output {
  display: grid;
  justify-items: end;
  gap: 4px;
}
.thermostat .reading dt-digits {
  font-size: 20px;
}
.thermostat [data-tab] {
  display: grid;
  align-content: space-between;
  min-height: 306px;
}
.thermostat dt-knob {
  --dt-size-knob: 132px;
  justify-self: center;
}
.thermostat td {
  padding-inline: 6px 0;
}
.thermostat [type='number'] {
  width: 80px;
}
.thermostat .setup label {
  display: grid;
  gap: 6px;
}
.thermostat footer {
  display: flex;
  align-items: center;
  gap: 12px;
}
.thermostat dt-grille {
  flex: 1;
  width: 0;
}
.thermostat footer dt-key {
  width: 72px;
}
.thermostat dialog {
  width: 320px;
}
.thermostat .close {
  width: 100%;
  margin-top: 8px;
}`,
};

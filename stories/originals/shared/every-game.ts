/** What is true of every game, added to what each description says. */
import type { Reference } from '../../copy/example.ts';
import type { GameDescription, OptionHint } from './description.ts';

export function keysOf({ keys }: GameDescription): GameDescription['keys'] {
  return [
    ...keys,
    { action: 'Pause', keys: ['P', 'Esc'], touch: 'Start' },
    { action: 'Sound', keys: ['M'], touch: 'The switch' },
    { action: 'Full screen', keys: ['F'], touch: 'The Full screen key' },
  ];
}

export function anatomyOf({ anatomy }: GameDescription): GameDescription['anatomy'] {
  const everyCase: GameDescription['anatomy'] = [
    {
      part: 'lamp',
      note: 'Off while waiting, green in play, amber in a pause and red at the end, or green for a win.',
    },
    { part: 'switch', note: 'Sound on or off. The choice is saved.' },
    { part: 'grille', note: 'Where the speaker would be.' },
    { part: 'panel', note: 'The case, laid out at one size and scaled as a whole.' },
  ];
  return [...anatomy, ...everyCase.filter(({ part }) => !anatomy.some((own) => own.part === part))];
}

export function optionHintsOf({ sound, options }: GameDescription): Record<string, OptionHint | undefined> {
  return {
    sound: { default: sound.onByDefault },
    motion: { default: 'auto' },
    layout: { default: 'auto' },
    pace: { default: 1 },
    ...options,
  };
}

export function usageOf({ usage }: GameDescription): string[] {
  return [
    ...usage,
    'The case fills the width of its container, up to the height of the screen. Give it a `width` to size it.',
    'It has an upright and a wide layout, and takes the one that suits its room. `layout` chooses for it.',
    'It hears keys only while it has focus, so it can share a page with fields and other games.',
    'A hidden tab, scrolling away or moving the focus pauses it. Only the player resumes.',
    'What it saves stays in `localStorage`. Name a `storage` to keep two copies apart, or set it to `off`.',
  ];
}

export const gameAccessibility = [
  'The case is one tab stop, and Tab always leaves it. Do not trap the focus, and do not focus it on load.',
  'Give it a `label` if the page has more than one game, and translate its words through `messages`.',
  'It announces its status and result by itself. Add no live region for them.',
  'Leave `motion` on `auto` unless the app has a motion setting of its own.',
  'Keep an upright case at least 320 px wide, so that its keys stay 44 px targets.',
];

export function methodsOf({ controls }: Pick<GameDescription, 'controls'>): Reference {
  const names = [...new Set([...controls, 'start', 'pause'])].map((name) => `\`${name}\``).join(', ');
  return {
    title: 'Methods of what `mount(container, options)` returns. The element has the same `hooks`',
    columns: ['Member', 'Does'],
    rows: [
      ['`element`', 'The custom element. `element.focus()` gives it the keyboard.'],
      [
        '`update(options)`',
        'Changes options. The run goes on unless one of them defines it, as `seed` does.',
      ],
      ['`destroy()`', 'Removes the game and releases everything. Safe to call twice.'],
      ['`hooks.status`', '`waiting`, `playing`, `paused` or `over`.'],
      ['`hooks.state`', "The engine's live state, as plain data."],
      [
        '`hooks.on(type, listener)`',
        'Listens for `status` or an engine event. Returns a function that stops.',
      ],
      ['`hooks.start()`', 'Begins a new run.'],
      ['`hooks.pause()`', 'Pauses the run.'],
      ['`hooks.resume()`', 'Carries on after a pause or a hold.'],
      ['`hooks.press(control)`', `Holds a control down: ${names}.`],
      ['`hooks.release(control)`', 'Lets it go.'],
      [
        '`hooks.set(control, value)`',
        'Sets an axis, a spinner or a pointer, or a key with `true` or `false`.',
      ],
      ['`hooks.load(state)`', 'Jumps to a snapshot. The run no longer counts toward the best score.'],
      ['`hooks.hold()`', 'Stops the clock until `resume`, or until the visitor plays on.'],
      ['`hooks.step(count)`', 'Advances by hand.'],
    ],
  };
}

export function engineEventsOf({ events }: GameDescription): Reference {
  return {
    title: 'Engine events, for `hooks.on` and as the `detail` of `dt-game-event`',
    columns: ['Engine event', 'When'],
    rows: Object.entries(events).map(([type, when]) => [`\`${type}\``, when]),
  };
}

/** What is on the case. Its keys change their jobs with the scene, and a phone has only those that are in use. */
import { html, nothing, type TemplateResult } from 'lit';
import { liveText } from '../../kit/directives/live-text.ts';
import type { Point } from '../shared/engine/index.ts';
import {
  arrow,
  dpad,
  figure,
  key,
  lcd,
  stick,
  tray,
  words,
  type KeyLook,
  type Layout,
} from '../shared/game.ts';
import { isDesktop } from './case-size.ts';
import type { ControlName } from './controls.ts';
import type { Editor } from './editor/editor.ts';
import { formatTime } from './editor/fields.ts';
import { cratesLeft } from './engine/crates.ts';
import { soloRole } from './engine/seats.ts';
import type { MirrorDeliveryState } from './engine/state.ts';
import { stepsPerSecond } from './engine/world.ts';
import type { Menus } from './menus.ts';
import type { Message } from './messages.ts';
import type { MirrorGame } from './types.ts';

interface Showing {
  menus: Menus;
  editor: Editor | undefined;
  state: MirrorDeliveryState;
  tally: string;
  fly(this: void, push: Point): void;
}

type Key = [control: ControlName, legend: Message, look?: KeyLook];

/** A scene's controls, at each end of the case. */
interface Ends {
  left: unknown[];
  right: unknown[];
  menu: Key;
  start: 'play' | 'test' | 'start';
}

/** As wide as the D-pad. */
const largePad = 150;

const longestClock = 99 * 60 + 59;

/** How wide the right end's keys are, together. Sideways, a phone has little room beside the street. */
function roomFor(game: MirrorGame): number {
  return game.layout === 'wide' && game.size.width < 660 ? 92 : 132;
}

function keys(game: MirrorGame, columns: number, all: Key[], room = roomFor(game)): TemplateResult {
  const size = isDesktop(game.size) ? 48 : 44;
  const width = columns === 1 ? room : room / columns - 2;
  const caps = all.map(([control, legend, look]) =>
    key(game, control, { [look?.icon ? 'label' : 'legend']: game.text(legend), size, width, ...look }),
  );
  return tray(caps, { columns });
}

/** For one thumb that has nothing else to do: a large key for the main thing, and a smaller one. */
function thumbKeys(game: MirrorGame, main: ControlName & Message, lesser: ControlName): TemplateResult {
  return html`<div class="thumb">
    ${tray(key(game, lesser, { legend: game.text('eat'), shape: 'round', size: 54 }), { shape: 'round' })}
    ${tray(key(game, main, { shape: 'round', size: 74 }), { shape: 'round' })}
  </div>`;
}

function caption(game: MirrorGame, name: Message): unknown {
  return isDesktop(game.size) ? html`<span class="caption">${liveText(game.text(name))}</span>` : nothing;
}

function listEnds(game: MirrorGame, { menus, fly }: Showing): Ends {
  const { isBuilding, players } = menus;
  const pad = dpad(game, { controls: { up: 'up', down: 'down', left: 'previous', right: 'next' } });
  const [first, second]: [Key[], Key[]] = isBuilding
    ? [
        [
          ['edit', 'edit'],
          ['delete', 'delete'],
        ],
        [
          ['import', 'import'],
          ['export', 'export'],
        ],
      ]
    : [[['players', 'players']], [['skill', 'skill', { disabled: players === 'both' }]]];
  const rest: Pick<Ends, 'menu' | 'start'> = {
    menu: ['build', isBuilding ? 'back' : 'build'],
    start: 'play',
  };
  if (!isDesktop(game.size))
    return {
      ...rest,
      left: [pad],
      right: [keys(game, game.layout === 'wide' ? 1 : first.length, [...first, ...second])],
    };
  return {
    ...rest,
    left: [caption(game, 'luke'), pad, keys(game, first.length, first)],
    right: [caption(game, 'crow'), stick(game.text('fly'), fly, largePad), keys(game, second.length, second)],
  };
}

function playEnds(game: MirrorGame, { menus, fly }: Showing): Ends {
  const rest: Pick<Ends, 'menu' | 'start'> = {
    menu: ['quit', game.status === 'over' ? 'levels' : 'quit'],
    start: 'start',
  };
  const role = isDesktop(game.size) ? undefined : soloRole(menus.players);
  const isCramped = !role && roomFor(game) < 132;
  const [lukePad, crowPad] = [
    dpad(game, { diagonals: true }),
    stick(game.text('fly'), fly, isCramped ? undefined : largePad),
  ];
  if (role === 'luke') return { ...rest, left: [lukePad], right: [thumbKeys(game, 'grab', 'candy')] };
  if (role === 'crow') return { ...rest, left: [crowPad], right: [thumbKeys(game, 'shoot', 'peck')] };
  return {
    ...rest,
    left: [
      caption(game, 'luke'),
      lukePad,
      keys(
        game,
        2,
        [
          ['grab', 'grab'],
          ['candy', 'eat'],
        ],
        132,
      ),
    ],
    right: [
      caption(game, 'crow'),
      crowPad,
      keys(game, 2, [
        ['peck', 'eat'],
        ['shoot', 'shoot'],
      ]),
    ],
  };
}

function editorEnds(game: MirrorGame, { draft, isHolding }: Editor): Ends {
  const tools: Key[] = [
    ['previous-brush', 'previousBrush', { icon: arrow('left') }],
    ['next-brush', 'nextBrush', { icon: arrow('right') }],
    ['undo', 'undo', { disabled: !draft.canUndo }],
    ['redo', 'redo', { disabled: !draft.canRedo }],
    ['crates', 'crates'],
    ['time', 'time'],
    ['name', 'name'],
    ['check', 'check'],
  ];
  return {
    left: [
      caption(game, 'editor'),
      dpad(game),
      keys(
        game,
        2,
        [
          ['draw', 'draw'],
          ['hold', 'hold', { primary: isHolding }],
        ],
        132,
      ),
    ],
    right: [caption(game, draft.brush), keys(game, 2, tools)],
    menu: ['quit', 'leave'],
    start: 'test',
  };
}

/** Luke's figures are at his end, and the Crow's at the other. */
function readouts(game: MirrorGame, { state, tally }: Showing): TemplateResult {
  const isLarge = isDesktop(game.size);
  const show = (name: Message, value: number | string, length: number): TemplateResult =>
    figure(game.text(name), value, length, isLarge ? 26 : 16);
  const clock = formatTime(Math.min(state.stepsLeft / stepsPerSecond, longestClock)).padStart(5, '0');
  const [crates, time] = [show('crates', cratesLeft(state), 2), show('time', clock, 4)];
  const luke = [crates, show('candies', state.luke.candies, 1), show('breaks', state.breaks, 2)];
  const crow = [time, show('shots', state.crow.shots, 1), show('stuns', state.stuns, 2)];
  const status = html`<div class="status">
    ${words(game.statusText)}${isLarge ? html`<span class="wins">${liveText(tally)}</span>` : nothing}
  </div>`;
  if (isLarge)
    return lcd([html`<div class="side">${luke}</div>`, status, html`<div class="side">${crow}</div>`]);
  // A phone has no room for both, and in play the lamp says enough.
  return lcd(game.status === 'playing' ? [luke, crow] : [crates, status, time]);
}

export function layOut(game: MirrorGame, showing: Showing): Layout {
  const { editor } = showing;
  const ends = editor
    ? editorEnds(game, editor)
    : game.status === 'waiting'
      ? listEnds(game, showing)
      : playEnds(game, showing);
  const [control, legend] = ends.menu;
  const isNarrow = roomFor(game) < 132;
  const width = game.layout === 'upright' ? 70 : 88;
  return {
    readouts: readouts(game, showing),
    left: ends.left,
    right: ends.right,
    menu: key(game, control, { legend: game.text(legend), shape: 'pill', width: isNarrow ? 60 : width }),
    start: key(game, 'start', {
      legend: game.text(ends.start),
      shape: 'pill',
      primary: true,
      width: isNarrow ? 54 : width,
    }),
  };
}

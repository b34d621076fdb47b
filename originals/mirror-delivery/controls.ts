import { directionControls, type Control, type Scene } from '../shared/game.ts';
import type { MirrorDeliveryInput } from './engine/state.ts';

const { up, down, left, right } = directionControls<MirrorDeliveryInput>((direction) => ({
  [direction]: true,
}));

export const controls = {
  previous: { codes: ['ArrowLeft'], buttons: [14] },
  next: { codes: ['ArrowRight'], buttons: [15] },
  choose: { codes: ['Space'], buttons: [0] },
  players: { buttons: [3] },
  skill: { letters: ['k'], buttons: [1] },
  build: { letters: ['b'], buttons: [8] },
  edit: { letters: ['e'], buttons: [2] },
  import: { letters: ['i'], onRelease: true },
  export: { letters: ['j'], onRelease: true },
  delete: { letters: ['d'], onRelease: true },

  'previous-brush': { codes: ['ArrowLeft'], buttons: [4] },
  'next-brush': { codes: ['ArrowRight'], buttons: [5] },
  draw: { codes: ['Space'], buttons: [0] },
  hold: { letters: ['h'], buttons: [2] },
  undo: { letters: ['u'], buttons: [6], shortcut: 'undo' },
  redo: { letters: ['r'], buttons: [7], shortcut: 'redo' },
  crates: { letters: ['c'], onRelease: true },
  time: { letters: ['t'], onRelease: true },
  name: { letters: ['n'], onRelease: true },
  check: { letters: ['k'], buttons: [3] },
  quit: { letters: ['l'], buttons: [8] },

  grab: { codes: ['Space'], buttons: [2], input: { grab: true } },
  candy: { letters: ['e'], buttons: [1], input: { candy: true } },
  shoot: { buttons: [5, 7], input: { shoot: true } },
  peck: { buttons: [4, 6], input: { peck: true } },
  up: { ...up, buttons: [12, 0] },
  down,
  left,
  right,
} satisfies Record<string, Control<MirrorDeliveryInput>>;

export type ControlName = keyof typeof controls;

/** A key reaches the first control of the scene that claims it, so the directions come last. */
export const scenes = {
  list: {
    controls: [
      'previous',
      'next',
      'choose',
      'players',
      'skill',
      'build',
      'edit',
      'import',
      'export',
      'delete',
    ],
  },
  editor: {
    controls: [
      'previous-brush',
      'next-brush',
      'draw',
      'hold',
      'undo',
      'redo',
      'crates',
      'time',
      'name',
      'check',
      'quit',
      'left',
      'right',
    ],
    capturesTouch: true,
  },
  play: { controls: ['quit', 'grab', 'candy', 'shoot', 'peck', 'left', 'right'] },
} satisfies Record<string, Scene<ControlName>>;

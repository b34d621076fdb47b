import { directionControls, type Control } from '../shared/handheld/input/controls.ts';
import type { MirrorDeliveryInput } from './engine/state.ts';

const list = ['main'];
const play = ['play'];
const editor = ['editor'];

const { up, down, left, right } = directionControls<MirrorDeliveryInput>((direction) => ({
  [direction]: true,
}));

/** A key reaches the first control of the scene that claims it, so the directions come last. */
export const controls = {
  previous: { codes: ['ArrowLeft'], buttons: [14], scenes: list },
  next: { codes: ['ArrowRight'], buttons: [15], scenes: list },
  choose: { codes: ['Space'], buttons: [0], scenes: list },
  players: { buttons: [3], scenes: list },
  edit: { letters: ['e'], buttons: [2], scenes: list },
  import: { letters: ['i'], scenes: list },
  export: { letters: ['j'], scenes: list },
  delete: { letters: ['d'], scenes: list },

  'previous-brush': { codes: ['ArrowLeft'], buttons: [4], scenes: editor },
  'next-brush': { codes: ['ArrowRight'], buttons: [5], scenes: editor },
  draw: { codes: ['Space'], buttons: [0], scenes: editor },
  hold: { letters: ['h'], buttons: [2], scenes: editor },
  undo: { letters: ['u'], buttons: [6], scenes: editor },
  redo: { letters: ['r'], buttons: [7], scenes: editor },
  crates: { letters: ['c'], scenes: editor },
  time: { letters: ['t'], scenes: editor },
  name: { letters: ['n'], scenes: editor },
  check: { letters: ['k'], buttons: [3], scenes: editor },
  quit: { letters: ['l'], buttons: [8], scenes: [...play, ...editor] },

  grab: { codes: ['Space'], buttons: [2], scenes: play, input: { grab: true } },
  candy: { letters: ['e'], buttons: [1], scenes: play, input: { candy: true } },
  shoot: { buttons: [5, 7], scenes: play, input: { shoot: true } },
  peck: { buttons: [4, 6], scenes: play, input: { peck: true } },
  up: { ...up, buttons: [12, 0] },
  down,
  left: { ...left, scenes: [...play, ...editor] },
  right: { ...right, scenes: [...play, ...editor] },
} satisfies Record<string, Control<MirrorDeliveryInput>>;

export type ControlName = keyof typeof controls;

import type { GameDefinition } from '../shared/handheld/cartridge.ts';
import { caseControls, directionControls } from '../shared/handheld/input/controls.ts';
import { SnakeCartridge, type SnakeTypes } from './cartridge.ts';
import type { SnakeInput } from './engine/state.ts';
import { cues } from './sounds.ts';

export const definition: GameDefinition<SnakeTypes> = {
  id: 'snake',
  soundByDefault: true,
  messages: {
    title: 'Snake',
    help: 'Arrows or W, A, S and D steer.',
    speed: 'Speed',
    field: 'The field',
    won: 'Field full',
  },
  options: {},
  controls: {
    ...directionControls<SnakeInput>((direction) => ({ [direction]: true })),
    start: { codes: [...caseControls.start.codes, 'Space'], buttons: [...caseControls.start.buttons, 0] },
  },
  cues,
  createCartridge: (deck) => new SnakeCartridge(deck),
};

import type { GameDefinition } from '../shared/handheld/cartridge.ts';
import { directionControls } from '../shared/handheld/input/controls.ts';
import { TampCartridge } from './cartridge.ts';
import type { TampInput } from './engine/types.ts';
import { messages, type TampTypes } from './messages.ts';
import { cues } from './sounds.ts';

export const definition: GameDefinition<TampTypes> = {
  id: 'tamp',
  soundByDefault: false,
  messages,
  options: {},
  controls: {
    ...directionControls<TampInput>((direction) => ({ [direction]: true, tap: direction })),
    charge: { codes: ['Space'], buttons: [0, 1], input: { charge: true }, starts: true },
  },
  cues,
  createCartridge: (deck) => new TampCartridge(deck),
};

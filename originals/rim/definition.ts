import type { GameDefinition } from '../shared/handheld/cartridge.ts';
import { offsets } from '../shared/engine/direction.ts';
import { directionControls } from '../shared/handheld/input/controls.ts';
import { RimCartridge, type RimTypes } from './cartridge.ts';
import { tempestPreset, type RimInput } from './engine/index.ts';
import { ownMessages } from './messages.ts';
import { optionRules } from './options.ts';
import { cues } from './sounds.ts';

export const definition: GameDefinition<RimTypes> = {
  id: 'rim',
  soundByDefault: false,
  messages: { ...tempestPreset().messages, ...ownMessages },
  options: optionRules,
  controls: {
    ...directionControls<RimInput>((direction) => {
      const { x, y } = offsets[direction];
      return x === 0 ? { aimY: y } : { move: x, tap: x };
    }),
    fire: { codes: ['Space'], buttons: [0, 7], input: { fire: true } },
    zap: { codes: ['KeyZ'], letters: ['z'], buttons: [2, 3], input: { zap: true } },
    jump: { codes: ['KeyX'], letters: ['x'], buttons: [1, 6], input: { jump: true } },
  },
  cues,
  createCartridge: (deck) => new RimCartridge(deck),
};

import { directionControls, pixels, type GameDefinition } from '../shared/game.ts';
import { caseSize } from './case-size.ts';
import { createPilot, type TampInput } from './engine/index.ts';
import { styles } from './layout.styles.ts';
import { logo } from './layout.ts';
import { messages } from './messages.ts';
import { options } from './options.ts';
import { TampProgram } from './program.ts';
import { screenHeight, screenWidth } from './screen/places.ts';
import { sounds } from './sounds.ts';
import type { TampTypes } from './types.ts';

export const definition: GameDefinition<TampTypes> = {
  tag: 'dt-tamp',
  size: caseSize,
  logo,
  model: 'Shot-firer DT-02',
  styles,
  options,
  controls: {
    ...directionControls<TampInput>((direction) => ({ [direction]: true, tap: direction })),
    charge: { codes: ['Space'], buttons: [0, 1], input: { charge: true }, starts: true },
  },
  messages,
  sounds,
  pilot: createPilot,
  screen: pixels(screenWidth, screenHeight),
  setup: (game) => new TampProgram(game),
};

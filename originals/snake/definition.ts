import { caseControls, directionControls, dots, type GameDefinition } from '../shared/game.ts';
import { caseSize } from './case-size.ts';
import { createSnake, type SnakeInput } from './engine/index.ts';
import { columns, rows } from './engine/state.ts';
import { logo } from './layout.ts';
import { messages } from './messages.ts';
import { setup } from './program.ts';
import { sounds } from './sounds.ts';
import type { SnakeTypes } from './types.ts';

export const definition: GameDefinition<SnakeTypes> = {
  tag: 'dt-snake',
  size: caseSize,
  logo,
  model: 'Dot matrix DT-01',
  soundByDefault: true,
  controls: {
    ...directionControls<SnakeInput>((direction) => ({ [direction]: true })),
    start: { codes: [...caseControls.start.codes, 'Space'], buttons: [...caseControls.start.buttons, 0] },
  },
  messages,
  sounds,
  engine: createSnake,
  screen: dots(columns, rows),
  setup,
};

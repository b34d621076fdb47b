import { integer, offsets } from '../shared/engine/index.ts';
import { directionControls, vectors, type GameDefinition } from '../shared/game.ts';
import { caseSize } from './case-size.ts';
import type { RimInput } from './engine/index.ts';
import { logo, styles } from './layout.ts';
import { messages } from './messages.ts';
import { options } from './options.ts';
import { RimProgram } from './program.ts';
import { checkEntry } from './score-table.ts';
import { sounds } from './sounds.ts';
import type { RimTypes } from './types.ts';

// Between games, the Zap and Jump keys work the menus.
const zapKey = { codes: ['KeyZ'], letters: ['z'], buttons: [2, 3] };
const jumpKey = { codes: ['KeyX'], letters: ['x'], buttons: [1, 6] };

export const definition: GameDefinition<RimTypes> = {
  tag: 'dt-rim',
  size: caseSize,
  logo,
  model: 'DT-03',
  styles,
  soundByDefault: false,
  options,
  controls: {
    ...directionControls<RimInput>((direction) => {
      const { x, y } = offsets[direction];
      return x === 0 ? { aimY: y } : { move: x, tap: x };
    }),
    fire: { codes: ['Space'], buttons: [0, 7], input: { fire: true } },
    zap: { ...zapKey, sharesKey: true, input: { zap: true } },
    jump: { ...jumpKey, input: { jump: true } },
    select: zapKey,
    back: zapKey,
    scores: jumpKey,
  },
  messages,
  sounds,
  saves: {
    scores: { version: 1, entry: checkEntry, empty: [] },
    reached: { version: 1, entry: integer({ min: 1 }), empty: {} },
  },
  scenes: {
    menu: { controls: ['select', 'scores'] },
    scores: { controls: ['back', 'scores'] },
    initials: { controls: ['back', 'scores'], capturesTouch: true },
    result: { controls: ['back', 'scores'] },
  },
  // The demo is half the size of play, so it moves no further between pictures, and costs a page half as much.
  demoRate: 30,
  screen: vectors(),
  setup: (game) => new RimProgram(game),
};

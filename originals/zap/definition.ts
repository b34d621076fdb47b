import { directionControls, pixels, type GameDefinition } from '../shared/game.ts';
import { caseSize } from './case-size.ts';
import type { ZapInput } from './engine/state.ts';
import { logo } from './logo.ts';
import { messages } from './messages.ts';
import { options } from './options.ts';
import { ZapProgram } from './program.ts';
import { saves } from './saves.ts';
import { usualPicture } from './screen/layout.ts';
import { sounds } from './sounds.ts';
import { styles } from './styles.ts';
import type { ZapTypes } from './types.ts';

export const definition: GameDefinition<ZapTypes> = {
  tag: 'dt-zap',
  size: caseSize,
  logo,
  model: 'DT-04',
  styles,
  soundByDefault: true,
  options,
  controls: {
    ...directionControls<ZapInput>((direction) => ({ [direction === 'up' ? 'turn' : direction]: true })),
    turn: { codes: ['KeyX'], buttons: [0], input: { turn: true } },
    // By its place beside X: on AZERTY the letter Z is the key for up, which turns the other way.
    turnBack: { codes: ['KeyZ'], buttons: [1], input: { turnBack: true } },
    drop: { codes: ['Space'], buttons: [2], input: { drop: true } },
    hint: { letters: ['h'], buttons: [3] },
    levels: { letters: ['l'], onRelease: true },
    daily: { letters: ['t'], onRelease: true },
    speed: { letters: ['v'], buttons: [5] },
    look: { letters: ['k'], buttons: [4] },
    share: { letters: ['c'], onRelease: true },
  },
  messages,
  sounds,
  saves,
  screen: pixels(usualPicture.width, usualPicture.height),
  setup: (game) => new ZapProgram(game),
};

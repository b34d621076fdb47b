import { pixels, type GameDefinition } from '../shared/game.ts';
import { caseSize } from './case-size.ts';
import { controls, scenes } from './controls.ts';
import { worldHeight, worldWidth } from './engine/world.ts';
import { styles } from './layout.styles.ts';
import { logo } from './logo.ts';
import { messages } from './messages.ts';
import { options } from './options.ts';
import { MirrorDeliveryProgram } from './program.ts';
import { saves } from './saves.ts';
import { sounds } from './sounds.ts';
import type { MirrorDeliveryTypes } from './types.ts';

export const definition: GameDefinition<MirrorDeliveryTypes> = {
  tag: 'dt-mirror-delivery',
  size: caseSize,
  logo,
  model: 'DT-05',
  styles,
  options,
  controls,
  scenes,
  messages,
  sounds,
  saves,
  screen: pixels(worldWidth, worldHeight),
  setup: (game) => new MirrorDeliveryProgram(game),
};

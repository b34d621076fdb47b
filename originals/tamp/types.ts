import type { Direction } from '../shared/engine/index.ts';
import type { Game, PixelScreen } from '../shared/game.ts';
import type { Tamp } from './engine/index.ts';
import type { messages } from './messages.ts';
import type { OwnOptions } from './options.ts';
import type { sounds } from './sounds.ts';

export interface TampTypes {
  engine: Tamp;
  screen: PixelScreen;
  options: OwnOptions;
  saves: Record<never, never>;
  control: Direction | 'charge';
  message: keyof typeof messages;
  sound: keyof typeof sounds;
  scene: never;
}

export type TampGame = Game<TampTypes>;

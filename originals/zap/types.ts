import type { Direction } from '../shared/engine/index.ts';
import type { Game, PixelScreen } from '../shared/game.ts';
import type { Zap } from './engine/zap.ts';
import type { ZapMessage } from './messages.ts';
import type { OwnOptions } from './options.ts';
import type { Saves } from './saves.ts';
import type { sounds } from './sounds.ts';

export type MenuControl = 'levels' | 'daily' | 'speed' | 'look' | 'hint' | 'share';

export interface ZapTypes {
  engine: Zap;
  screen: PixelScreen;
  options: OwnOptions;
  saves: Saves;
  control: Direction | MenuControl | 'turn' | 'turnBack' | 'drop';
  message: ZapMessage;
  sound: keyof typeof sounds;
  scene: never;
}

export type ZapGame = Game<ZapTypes>;

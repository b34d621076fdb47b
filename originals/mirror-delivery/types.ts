import type { Game, PixelScreen } from '../shared/game.ts';
import type { ControlName, scenes } from './controls.ts';
import type { MirrorDeliveryEngine } from './engine/game.ts';
import type { Message } from './messages.ts';
import type { OwnOptions } from './options.ts';
import type { Saves } from './saves.ts';
import type { sounds } from './sounds.ts';

export interface MirrorDeliveryTypes {
  engine: MirrorDeliveryEngine;
  screen: PixelScreen;
  options: OwnOptions;
  saves: Saves;
  control: ControlName;
  message: Message;
  sound: keyof typeof sounds;
  scene: keyof typeof scenes;
}

export type MirrorGame = Game<MirrorDeliveryTypes>;

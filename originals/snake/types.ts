import type { Direction } from '../shared/engine/index.ts';
import type { DotScreen, Game } from '../shared/game.ts';
import type { Snake } from './engine/index.ts';
import type { messages } from './messages.ts';
import type { sounds } from './sounds.ts';

export interface SnakeTypes {
  engine: Snake;
  screen: DotScreen;
  options: Record<never, never>;
  saves: Record<never, never>;
  control: Direction | 'start';
  message: keyof typeof messages;
  sound: keyof typeof sounds;
  scene: never;
}

export type SnakeGame = Game<SnakeTypes>;

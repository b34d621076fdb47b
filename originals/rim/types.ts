import type { Direction } from '../shared/engine/index.ts';
import type { Game, VectorScreen } from '../shared/game.ts';
import type { Match } from './engine/turns.ts';
import type { messages } from './messages.ts';
import type { OwnOptions } from './options.ts';
import type { Entry } from './score-table.ts';
import type { sounds } from './sounds.ts';

export interface RimTypes {
  engine: Match;
  screen: VectorScreen;
  options: OwnOptions;
  /** `reached` is the highest level that the player has come to, by table. */
  saves: { scores: Entry[]; reached: Record<string, number> };
  control: Direction | 'fire' | 'zap' | 'jump' | 'select' | 'scores' | 'back';
  message: keyof typeof messages;
  sound: keyof typeof sounds;
  scene: 'menu' | 'scores' | 'initials' | 'result';
}

export type RimGame = Game<RimTypes>;

import type { Direction } from '../shared/engine/direction.ts';
import type { Speed } from './engine/speed.ts';
import type { Zap } from './engine/zap.ts';
import type { ZapMessage } from './messages.ts';
import type { Look } from './screen/looks.ts';

export interface ZapOwnOptions {
  /** From 1 to 30. Without it, the level that the player has reached. */
  level?: number;
  /** Today's daily by the UTC date, or that of a date such as `'2026-12-01'`. It comes before `level`. */
  daily?: boolean | string;
  /** A share code, or a link that holds one. It comes before `daily`. */
  board?: string;
  /** Without it, the player's last choice, at first `'slow'`. */
  speed?: Speed;
  /** Without it, the player's last choice, at first `'classic'`. */
  look?: Look;
  /** The page that share links point at. Without it, the game shares a code. */
  shareUrl?: string;
}

export type MenuControl = 'levels' | 'daily' | 'speed' | 'look' | 'hint' | 'share';

export interface ZapTypes {
  engine: Zap;
  options: ZapOwnOptions;
  control: Direction | MenuControl | 'turn' | 'turnBack' | 'drop';
  message: ZapMessage;
}

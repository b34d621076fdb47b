import type { Deck } from '../shared/handheld/deck.ts';
import type { ControlName } from './controls.ts';
import type { MirrorDeliveryEngine } from './engine/game.ts';
import type { Level } from './engine/level.ts';
import type { Message } from './messages.ts';

export const playerChoices = ['both', 'luke', 'crow', 'none'] as const;

/** The sides that people play. The computer takes the rest. */
export type Players = (typeof playerChoices)[number];

export interface MirrorDeliveryTypes {
  engine: MirrorDeliveryEngine;
  options: {
    /** The level that the list opens on: a built-in one's number, or one from `parseLevel`. */
    level?: number | Level;
    /** The sides that people play. The computer takes the rest. */
    players?: Players;
    /** The page that shared links point at. */
    shareUrl?: string;
  };
  control: ControlName;
  message: Message;
}

export type MirrorDeck = Deck<MirrorDeliveryTypes>;

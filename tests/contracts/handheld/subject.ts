import type { TestContext } from 'vitest';
import type { AnyGame, games } from '../../support/games.ts';

export type Subject = (typeof games)[number] & {
  stage: HTMLElement;
  /** Mounts the game on the stage, with a fixed seed. */
  open(options?: object): AnyGame;
  /** Skips a test, and says why, in a game that keeps no score. */
  needsScore(context: TestContext): void;
};

import { oneOf, text } from '../shared/engine/index.ts';
import { checkAddress, numberFromText, type OptionRules } from '../shared/game.ts';
import { checkLevelChoice } from './engine/game.ts';
import { parseLevel } from './engine/level-text.ts';
import type { Level } from './engine/level.ts';
import { skills } from './engine/pilot/skills.ts';
import { playerChoices } from './engine/seats.ts';

export interface OwnOptions {
  /** The level that the list opens on: a number from 0 (the tutorial) to 7, or a level. As an attribute, a level is JSON. */
  level?: number | Level;
  /** The sides that people play, `both` by default. The computer takes the rest. */
  players?: 'both' | 'luke' | 'crow' | 'none';
  /** How well the computer plays, `normal` by default. The visitor can change it in the level list. */
  skill?: 'easy' | 'normal' | 'hard';
  /** The page that shared links point at, this one by default. A game with no `level` opens them. */
  shareUrl?: string;
}

function levelFromText(value: string): unknown {
  return /[[{]/.test(value) ? parseLevel(value) : numberFromText(value);
}

/** The rest of a link's length is kept for the level. */
function checkShareUrl(value: unknown, field: string): string {
  return checkAddress(text({ max: 2000 })(value, field), field);
}

export const options: OptionRules<OwnOptions> = {
  level: { check: checkLevelChoice, fromText: levelFromText, definesRun: true },
  players: { check: oneOf(playerChoices) },
  skill: { check: oneOf(skills) },
  shareUrl: { check: checkShareUrl },
};

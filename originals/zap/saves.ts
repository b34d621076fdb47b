import { list, object, oneOf, optional } from '../shared/engine/index.ts';
import { checkDate } from './engine/daily.ts';
import { speeds, type Speed } from './engine/speed.ts';
import { checkLevel } from './engine/zap.ts';
import { looks, type Look } from './screen/looks.ts';

export interface Progress {
  /** The level to offer next. */
  level: number;
  /** Levels. The entries are not checked, so that a bad one costs no progress. */
  cleared: unknown[];
}

export interface Settings {
  speed?: Speed;
  look?: Look;
}

export interface Saves {
  progress: Progress;
  settings: Settings;
  /** The dates whose daily was cleared. Each date's score is among the best scores. */
  dailies: string[];
}

export const saves = {
  progress: {
    version: 1,
    check: object<Progress>({ level: checkLevel, cleared: list((entry) => entry) }),
    empty: { level: 1, cleared: [] },
  },
  settings: {
    version: 1,
    check: object<Settings>({ speed: optional(oneOf(speeds)), look: optional(oneOf(looks)) }),
    empty: {},
  },
  dailies: { version: 1, entry: checkDate, empty: [] },
};

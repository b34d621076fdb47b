import { fail, oneOf, text, type Check } from '../shared/engine/index.ts';
import { booleanFromText, checkAddress, numberFromText } from '../shared/game.ts';
import { isDate } from './engine/daily.ts';
import { speeds } from './engine/speed.ts';
import { checkLevel } from './engine/zap.ts';
import { looks } from './screen/looks.ts';

export interface OwnOptions {
  /** From 1 to 30. Without it, the level that the player has reached. */
  level?: number;
  /** Today's daily by the UTC date, or that of a date such as `2026-12-01`. It comes before `level`. */
  daily?: boolean | string;
  /** A share code, or a link that holds one. It comes before `daily`. */
  board?: string;
  /** `calm` has no gravity, and `steady` is slower than `slow` and has rinses from level 13. Without it, the player's last choice, at first `slow`, and `steady` from level 13 unless `level` is set. */
  speed?: 'calm' | 'steady' | 'slow' | 'medium' | 'fast';
  /** The set of drawings. Without it, the player's last choice, at first `classic`. */
  look?: 'classic' | 'space' | 'garden' | 'ocean' | 'kawaii';
  /** The page that share links point at, with `?board=` added. Without it, the game shares a code. */
  shareUrl?: string;
}

const checkDaily: Check<boolean | string> = (value, field) =>
  typeof value === 'boolean' || isDate(value)
    ? value
    : fail(field, 'true, false or a date such as "2026-12-01"', value);

export const options = {
  level: { check: checkLevel, fromText: numberFromText, definesRun: true },
  daily: { check: checkDaily, fromText: booleanFromText, definesRun: true },
  // A damaged code is the player's bad luck and not the page's mistake, so it gets a message on the screen.
  board: { check: text(), definesRun: true },
  speed: { check: oneOf(speeds) },
  look: { check: oneOf(looks) },
  shareUrl: { check: checkAddress },
};

import { boolean } from '../shared/engine/index.ts';
import { booleanFromText, type OptionRules } from '../shared/game.ts';

export interface OwnOptions {
  /** Five seams, an ending and endless play after it. It is on unless `false`, which keeps to the first seam. */
  campaign?: boolean;
}

export const options: OptionRules<OwnOptions> = {
  campaign: { check: boolean, fromText: booleanFromText, definesRun: true },
};

import type { DtRim } from '../../../originals/rim/index.ts';
import { tempestPreset } from '../../../originals/rim/index.ts';

export function loadClassicClimb(rim: HTMLElement): void {
  const config = tempestPreset({ lives: 3, difficulty: 'medium' });
  // No short cuts: every run begins on the first well.
  config.startLevels = [{ level: 1, bonus: 0 }];
  // Its own name, so that it keeps its own best score.
  (rim as DtRim).storage = 'classic-climb';
  (rim as DtRim).config = config;
}

import type { DtRim } from '../../../originals/rim/index.ts';
import { generateWeb, tempestPreset, withWebs } from '../../../originals/rim/index.ts';

export function loadStar(rim: HTMLElement): void {
  const star = generateWeb({ shape: 'star', lanes: 24, corners: 6, inset: 0.4 });
  // Its own name, so that it keeps its own best score.
  (rim as DtRim).storage = 'star';
  (rim as DtRim).config = withWebs(tempestPreset(), [star]);
}

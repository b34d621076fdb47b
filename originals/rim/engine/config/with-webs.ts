import { list } from '../../../shared/engine/check.ts';
import { checkWeb, type Web } from '../webs/web.ts';
import type { RimConfig } from './config.ts';

/** The same game on other webs: level 1 takes the first, level 2 the next, and so on round the list. */
export function withWebs(config: RimConfig, webs: readonly Web[]): RimConfig {
  const checked = list(checkWeb, { min: 1 })(webs, 'webs');
  const levels = config.levels.map((level, index) => ({ ...level, web: index % checked.length }));
  return { ...config, webs: checked, levels };
}

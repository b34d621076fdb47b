import { fail } from '../../../shared/engine/index.ts';
import { checkWebs, type Web } from '../webs/web.ts';
import type { RimConfig } from './config.ts';

/** The same game on other webs: level 1 takes the first, level 2 the next, and so on round the list. */
export function withWebs(config: RimConfig, webs: readonly Web[]): RimConfig {
  if (!Array.isArray(config?.levels)) fail('config', 'a whole config, such as tempestPreset() gives', config);
  const checked = checkWebs(webs, 'webs');
  const levels = config.levels.map((level, index) => ({ ...level, web: index % checked.length }));
  return { ...config, webs: checked, levels };
}

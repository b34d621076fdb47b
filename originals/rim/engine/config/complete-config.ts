import { record } from '../../../shared/engine/index.ts';
import { tempestPreset } from '../presets/tempest.ts';
import { checkWebs } from '../webs/web.ts';
import { checkConfig } from './check-config.ts';
import type { RimConfig } from './config.ts';
import { withWebs } from './with-webs.ts';

/** The 1981 preset, cut to fit what was stated, so that no error names a field that the caller never wrote. */
function defaultsFor({ webs, levels, palettes }: Partial<RimConfig>): RimConfig {
  const preset = tempestPreset();
  const last = Array.isArray(levels) ? levels.length : preset.levels.length;
  const loopsAsUsual = preset.loop.level <= last;
  const hasLoopPalette = !palettes || Object.hasOwn(palettes, preset.loop.palette!);
  return {
    ...(webs && !levels ? withWebs(preset, checkWebs(webs, 'config.webs')) : preset),
    loop: {
      level: loopsAsUsual ? preset.loop.level : 1,
      palette: loopsAsUsual && hasLoopPalette ? preset.loop.palette : null,
    },
    startLevels: preset.startLevels.filter(({ level }) => level <= last),
  };
}

/** A checked copy of `given`, with every top-level field that it leaves out filled in. */
export function completeConfig(given: unknown): RimConfig {
  const fields = Object.entries(record((value) => value)(given, 'config'));
  const stated = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  return checkConfig({ ...defaultsFor(stated), ...stated }, 'config');
}

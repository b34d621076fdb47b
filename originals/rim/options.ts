import { art } from '../../tokens/generated/variables.ts';
import { fail, integer, oneOf } from '../shared/engine/check.ts';
import { jsonFromText, numberFromText, type OptionRules } from '../shared/handheld/options.ts';
import { createRimShooter, tempest2000Preset, tempestPreset, type RimConfig } from './engine/index.ts';
import { looks, type Look } from './screen/stage.ts';

const presets = { tempest: tempestPreset, tempest2000: tempest2000Preset };

export type Preset = keyof typeof presets;

export interface OwnOptions {
  preset?: Preset;
  look?: Look;
  level?: number;
  config?: Partial<RimConfig>;
}

/** Colours that CSS accepts, but that mean nothing without an element. */
const relative = /var\(|currentcolor|inherit|initial|unset|revert/i;

function isColour(name: string): boolean {
  const isToken = Object.hasOwn(art, name) || name === 'lit' || name === 'glass';
  return isToken || (CSS.supports('color', name) && !relative.test(name));
}

/** The engine takes any text for a colour, because only a screen can tell. */
function checkConfig(value: unknown, field: string): RimConfig {
  let config: RimConfig;
  try {
    config = createRimShooter(value as RimConfig).config;
  } catch (error) {
    throw new TypeError((error as Error).message.replace(/^config/, field), { cause: error });
  }
  for (const [name, { enemies, ...parts }] of Object.entries(config.palettes)) {
    const ofEnemies = Object.entries(enemies).map(([kind, colour]) => [`enemies.${kind}`, colour] as const);
    for (const [part, colour] of [...Object.entries(parts), ...ofEnemies]) {
      if (colour === null || isColour(colour)) continue;
      fail(`${field}.palettes.${name}.${part}`, 'an art token or a CSS colour', colour);
    }
  }
  return config;
}

export const optionRules: OptionRules<OwnOptions> = {
  preset: { check: oneOf(Object.keys(presets) as Preset[]), definesRun: true },
  look: { check: oneOf(looks) },
  level: { check: integer({ min: 1 }), fromText: numberFromText, definesRun: true },
  config: { check: checkConfig, fromText: jsonFromText, definesRun: true },
};

/** The game that the options choose. */
export interface Setup {
  config: RimConfig;
  /** The look that suits it, unless the `look` option says otherwise. */
  look: Look;
  bestTable: string;
}

export function setupFor({ preset = 'tempest2000', config }: OwnOptions): Setup {
  if (!config)
    return { config: presets[preset](), look: preset === 'tempest' ? 'vector' : 'neon', bestTable: preset };
  // A name made from the config's contents would change with any new field or default, and strand the score.
  return { config: createRimShooter(config).config, look: 'vector', bestTable: 'config' };
}

import { art } from '../../tokens/generated/variables.ts';
import { fail, integer, oneOf } from '../shared/engine/index.ts';
import { jsonFromText, numberFromText, type OptionRules } from '../shared/game.ts';
import { createRimShooter, type RimConfig } from './engine/index.ts';
import { difficulties } from './engine/presets/difficulty.ts';
import { presets } from './menu.ts';
import { looks } from './screen/stage.ts';

export interface OwnOptions {
  /** The game that is offered first: `tempest2000` unless given. Each keeps its own scores. */
  preset?: 'tour' | 'tempest' | 'tempest2000';
  /** The difficulty that is offered first: `medium` unless given. Each keeps its own scores. */
  difficulty?: 'easy' | 'medium' | 'hard';
  /** How many players are offered first: 1 unless given, or 2 to take turns. */
  players?: number;
  /** Glowing line art, or shaded neon. Unless given, `tour` and `tempest2000` are neon and every other game is vector. */
  look?: 'vector' | 'neon';
  /** The start level that is offered first, reached or not. One beyond the game's last level gives the last. */
  level?: number;
  /** A game of your own, as `createRimShooter` takes it, in place of `preset` and `difficulty`. As an attribute, JSON. For scores of its own, give it a `storage` name. */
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

export const options: OptionRules<OwnOptions> = {
  preset: { check: oneOf(presets), definesRun: true },
  difficulty: { check: oneOf(difficulties), definesRun: true },
  players: { check: integer({ min: 1, max: 2 }), fromText: numberFromText, definesRun: true },
  look: { check: oneOf(looks) },
  level: { check: integer({ min: 1 }), fromText: numberFromText, definesRun: true },
  config: { check: checkConfig, fromText: jsonFromText, definesRun: true },
};

import { boolean, lerp, number, object, optional } from '../../../shared/engine/index.ts';
import type { Level, PowerUpRules, RimConfig } from '../config/config.ts';
import type { ClimbProgram } from '../config/kinds.ts';
import { tempest2000Webs } from '../webs/neon.ts';
import { commonRules, lifeRules, onChosenWebs, presetOptionChecks, roster } from './common.ts';
import type { Debut, PresetOptions } from './common.ts';
import { neonKinds, neonPalettes } from './neon.ts';

export interface Tempest2000Options extends PresetOptions {
  /** Multiplies the speed of enemies and their shots. 1 unless given. */
  speed?: number;
  /** On unless `false`. Without power-ups there are no warp tokens either. */
  powerUps?: boolean;
  /** On unless `false`. */
  bonusRound?: boolean;
}

const checkOptions = object<Tempest2000Options>({
  ...presetOptionChecks,
  speed: optional(number({ min: 0.1, max: 10 })),
  powerUps: optional(boolean),
  bonusRound: optional(boolean),
});

const levelCount = 100;

/** The palette changes this often. */
const bandLevels = 4;

const climbs: readonly ClimbProgram[] = [
  'straight',
  'random',
  'zigzag',
  'spiral',
  'chase',
  'random',
  'avoid',
];

const debuts: readonly Debut[] = [
  ['tanker', 3, 0.14],
  ['spiker', 4, 0.1],
  ['demon-head', 10, 0.06],
  ['fuseball', 11, 0.08],
  ['pulsar', 17, 0.08],
  ['spark', 25, 0.04],
  ['fuseball-tanker', 33, 0.03],
  ['pulsar-tanker', 41, 0.03],
  ['mutant-flipper', 57, 0.1],
  ['mirror', 57, 0.04],
  ['ufo', 65, 0.03],
];

function neonLevel(level: number, webs: number, palettes: string[], scale: number): Level {
  const early = Math.min((level - 1) / 15, 1);
  const late = (level - 1) / (levelCount - 1);
  const speed = (lerp(0.2, 0.3, early) + 0.2 * late) * scale;
  return {
    web: (level - 1) % webs,
    palette: palettes[Math.floor((level - 1) / bandLevels) % palettes.length]!,
    enemies: roster(level, Math.round(28 + 8 * early + 26 * late), debuts),
    release: { mode: 'timed', seconds: lerp(0.85, 0.65, early) - 0.2 * late },
    maxEnemies: Math.round(8 + 2 * early + 4 * late),
    speed,
    agility: (1 + 0.2 * early + 0.5 * late) * scale,
    climb: climbs[(level - 1) % climbs.length]!,
    flipRate: 0.5 + 0.5 * early + 0.5 * late,
    fireRate: 0.1 + 0.12 * early + 0.2 * late,
    shotSpeed: speed + 0.25 * scale,
    maxShots: Math.round(2 + 2 * early + 2 * late),
    spikeHeight: level % 6 === 0 ? 0.2 + 0.25 * late : 0,
    pulseRate: 0.4 + 0.25 * late,
    tokenEvery: Math.round(lerp(5, 11, late)),
  };
}

function powerUpRules(warps: boolean): PowerUpRules {
  return {
    order: ['laser', 'points', 'jump', 'points', 'droid', warps ? 'warp' : 'points', 'points'],
    firstKill: 1,
    tokenSpeed: 0.5,
    points: 2000,
    clearChance: 0.035,
    laser: { speed: 1.5, damage: 2 },
    jump: { seconds: 1.4, height: 0.08 },
    droid: { speed: 6, fireSeconds: 0.3, height: 0.05 },
  };
}

/** A game modelled on the 1994 sequel, as plain data in which anything can be replaced. */
export function tempest2000Preset(given: Tempest2000Options = {}): RimConfig {
  const options = checkOptions(given, 'options');
  const { seed = 1, speed = 1, powerUps = true, bonusRound = true } = options;
  const [webs, palettes] = [tempest2000Webs(), neonPalettes()];
  const config: RimConfig = {
    seed,
    webs,
    palettes,
    kinds: neonKinds(),
    levels: Array.from({ length: levelCount }, (_, index) =>
      neonLevel(index + 1, webs.length, Object.keys(palettes), speed),
    ),
    loop: { level: 65, palette: null },
    levelEnd: 'gone',
    ...commonRules(),
    spikes: { trim: 0.06, points: 1 },
    lives: lifeRules(options, 9),
    startLevels: Array.from({ length: 21 }, (_, index) => ({ level: 1 + 4 * index, bonus: 15_000 * index })),
    superzapper: { singles: 0, refillOnDeath: true },
    powerUps: powerUps ? powerUpRules(bonusRound) : null,
    flydown: { speed: 0.25, acceleration: 0.6, warningSeconds: 1.2 },
    bonusRound: bonusRound
      ? {
          tokens: 3,
          rings: 14,
          ringSeconds: 1.1,
          radius: 0.34,
          spread: 0.7,
          steerSpeed: 1.5,
          ringPoints: 250,
          points: 20_000,
          levels: 5,
        }
      : null,
  };
  return onChosenWebs(config, options);
}

import { lerp, object, oneOf, optional } from '../../../shared/engine/index.ts';
import type { Level, RimConfig } from '../config/config.ts';
import type { ClimbProgram, Kind, UfoKind } from '../config/kinds.ts';
import { tempest2000Webs } from '../webs/neon.ts';
import { commonRules, lifeRules, onChosenWebs, presetOptionChecks, type PresetOptions } from './common.ts';
import { difficulties, difficultyScales, type Difficulty } from './difficulty.ts';
import { neonKinds, neonPalettes } from './neon.ts';

export interface TourOptions extends PresetOptions {
  /** `'medium'` unless given. */
  difficulty?: Difficulty;
}

const checkOptions = object<TourOptions>({
  ...presetOptionChecks,
  difficulty: optional(oneOf(difficulties)),
});

/** `pace` runs from 0 to 1. It dips where a new enemy has to be learnt, or where the mix is harsh. */
type Stop = [web: string, climb: ClimbProgram, pace: number, enemies: Record<string, number>];

const stops: readonly Stop[] = [
  ['hexagon', 'straight', 0, { flipper: 12 }],
  ['trough', 'random', 0.15, { flipper: 10, tanker: 4 }],
  ['kite', 'random', 0.2, { flipper: 11, tanker: 3, scout: 3 }],
  ['horseshoe', 'zigzag', 0.25, { flipper: 10, tanker: 3, scout: 4, spiker: 4 }],
  ['eye', 'spiral', 0.27, { flipper: 12, tanker: 4, spiker: 2, spark: 5 }],
  ['gull', 'chase', 0.42, { flipper: 14, tanker: 4, scout: 1, spark: 2, fuseball: 4 }],
  ['shield', 'random', 0.38, { flipper: 15, tanker: 5, spiker: 3, mirror: 3 }],
  ['raindrop', 'zigzag', 0.44, { flipper: 15, tanker: 5, spark: 2, fuseball: 1, pulsar: 4 }],
  ['slide', 'spiral', 0.5, { flipper: 15, tanker: 5, spiker: 3, mirror: 1, 'demon-head': 5 }],
  ['pinwheel', 'avoid', 0.42, { flipper: 17, tanker: 5, fuseball: 2, pulsar: 2, spark: 2, ufo: 3 }],
  [
    'cat',
    'random',
    0.5,
    { flipper: 17, tanker: 3, 'fuseball-tanker': 2, 'pulsar-tanker': 2, mirror: 2, spiker: 3 },
  ],
  [
    'cog',
    'chase',
    0.6,
    { flipper: 16, tanker: 5, spiker: 3, fuseball: 2, pulsar: 2, spark: 2, mirror: 2, ufo: 2 },
  ],
  ['battlements', 'zigzag', 0.6, { flipper: 16, tanker: 6, spiker: 4, 'mutant-flipper': 7, scout: 2 }],
  ['trefoil', 'spiral', 0.7, { flipper: 16, tanker: 6, spark: 9, mirror: 2, 'demon-head': 3 }],
  ['goblet', 'random', 0.7, { flipper: 18, tanker: 4, pulsar: 5, 'pulsar-tanker': 3, spiker: 4 }],
  ['butterfly', 'chase', 0.75, { flipper: 18, tanker: 5, fuseball: 5, 'fuseball-tanker': 3, ufo: 2 }],
  ['anchor', 'avoid', 0.7, { flipper: 18, tanker: 7, mirror: 5, spiker: 4, 'mutant-flipper': 4 }],
  ['saw blade', 'spiral', 0.74, { flipper: 18, tanker: 7, ufo: 5, spark: 4, 'demon-head': 5 }],
  ['bat', 'zigzag', 0.76, { flipper: 16, tanker: 6, 'mutant-flipper': 7, pulsar: 4, fuseball: 4, spiker: 4 }],
  [
    'skull',
    'chase',
    0.85,
    {
      flipper: 20,
      tanker: 8,
      spiker: 3,
      fuseball: 4,
      pulsar: 4,
      spark: 3,
      mirror: 2,
      ufo: 3,
      'demon-head': 4,
    },
  ],
];

function tourKinds(): Record<string, Kind> {
  const kinds = neonKinds();
  // No rate of fire stops a strike from above, so the scout is what makes a player learn to move.
  const scout = { ...(kinds.ufo as UfoKind), points: 500, warnSeconds: 1.2, strikes: 2 };
  return { ...kinds, scout };
}

function tourLevel(
  [, climb, pace, roll]: Stop,
  index: number,
  palette: string,
  difficulty: Difficulty,
): Level {
  const scale = difficultyScales[difficulty];
  const speed = lerp(0.2, 0.42, pace) * scale.speed;
  const enemies = Object.entries(roll).map(([kind, count]) => [kind, Math.round(count * scale.enemies)]);
  return {
    web: index,
    palette,
    enemies: Object.fromEntries(enemies),
    release: { mode: 'timed', seconds: lerp(1, 0.55, pace) },
    maxEnemies: Math.round(lerp(6, 12, pace)),
    speed,
    agility: lerp(1, 1.5, pace) * scale.speed,
    climb,
    flipRate: lerp(0.5, 1.3, pace),
    fireRate: lerp(0.08, 0.35, pace),
    shotSpeed: speed + 0.25 * scale.speed,
    maxShots: Math.round(lerp(2, 5, pace)) + scale.shots,
    spikeHeight: index > 11 && roll.spiker ? 0.25 : 0,
    pulseRate: lerp(0.35, 0.6, pace),
    tokenEvery: index < 4 ? 7 : index < 9 ? 6 : 5,
  };
}

/** A game of our own that shows every enemy and every power within twelve levels, then mixes them for eight more. */
export function tourPreset(given: TourOptions = {}): RimConfig {
  const options = checkOptions(given, 'options');
  const { difficulty = 'medium', seed = 1 } = options;
  const [library, palettes] = [tempest2000Webs(), neonPalettes()];
  const colours = Object.keys(palettes);
  const config: RimConfig = {
    seed,
    webs: stops.map(([web]) => library.find(({ name }) => name === web)!),
    palettes,
    kinds: tourKinds(),
    levels: stops.map((stop, index) =>
      tourLevel(stop, index, colours[Math.floor(index / 2) % colours.length]!, difficulty),
    ),
    loop: { level: 13, palette: null },
    levelEnd: 'gone',
    ...commonRules(),
    spikes: { trim: 0.06, points: 1 },
    lives: lifeRules(options, 6),
    startLevels: [1, 3, 5, 7, 9, 11, 13, 15, 17].map((level) => ({ level, bonus: 2000 * (level - 1) })),
    superzapper: { singles: 0, refillOnDeath: false },
    powerUps: {
      // Levels grow longer, so each reaches further down this list.
      order: ['laser', 'points', 'jump', 'recharge', 'droid', 'warp', 'clear'],
      firstKill: 2,
      tokenSpeed: 0.5,
      points: 1000,
      clearChance: 0,
      laser: { speed: 1.5, damage: 2 },
      jump: { seconds: 1.4, height: 0.08 },
      droid: { speed: 6, fireSeconds: 0.3, height: 0.05 },
    },
    flydown: { speed: 0.25, acceleration: 0.6, warningSeconds: 1.2 },
    bonusRound: {
      tokens: 3,
      rings: 10,
      ringSeconds: 1.1,
      radius: 0.36,
      spread: 0.7,
      steerSpeed: 1.5,
      ringPoints: 250,
      points: 10_000,
      levels: 2,
    },
  };
  return onChosenWebs(config, options);
}

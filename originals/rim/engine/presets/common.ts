/** What the presets have in common. Each call makes fresh data, so a caller may change it freely. */
import { integer, nullable, optional, type Shape } from '../../../shared/engine/index.ts';
import type { LifeRules, Palette, RimConfig } from '../config/config.ts';
import type { FlipperKind, Kind, TankerKind } from '../config/kinds.ts';
import { withWebs } from '../config/with-webs.ts';
import { checkWebs, type Web } from '../webs/web.ts';

export interface PresetOptions {
  /** 3 unless given. */
  lives?: number;
  /** 20,000 unless given; `null` for no extra lives. */
  extraLifeEvery?: number | null;
  /** Laid over the levels in turn, in place of the preset's own. */
  webs?: Web[];
  seed?: number;
}

export const presetOptionChecks: Shape<PresetOptions> = {
  lives: optional(integer({ min: 1, max: 10_000 })),
  extraLifeEvery: optional(nullable(integer({ min: 1 }))),
  webs: optional(checkWebs),
  seed: optional(integer()),
};

export function lifeRules({ lives = 3, extraLifeEvery = 20_000 }: PresetOptions, max: number): LifeRules {
  return { start: lives, max: Math.max(max, lives), extraEvery: extraLifeEvery };
}

export function onChosenWebs(config: RimConfig, { webs }: PresetOptions): RimConfig {
  return webs ? withWebs(config, webs) : config;
}

export const ordinary = { hits: 1, speed: 1, fireRate: 0, rimSeconds: null };

export function flipperKind(changes: Partial<FlipperKind> = {}): FlipperKind {
  return {
    behaviour: 'flipper',
    ...ordinary,
    points: 150,
    fireRate: 1,
    climb: null,
    flipSeconds: 0.32,
    restSeconds: 0.28,
    ...changes,
  };
}

function tankerOf(cargo: string): TankerKind {
  return {
    behaviour: 'tanker',
    ...ordinary,
    points: 100,
    speed: 0.85,
    fireRate: 1,
    cargo: [cargo, cargo],
    splitDepth: 0.1,
  };
}

export function classicKinds(): Record<string, Kind> {
  return {
    flipper: flipperKind(),
    tanker: tankerOf('flipper'),
    'fuseball-tanker': tankerOf('fuseball'),
    'pulsar-tanker': tankerOf('pulsar'),
    spiker: {
      behaviour: 'spiker',
      ...ordinary,
      points: 50,
      fireRate: 1,
      reach: 0.8,
      retreatSpeed: 1.5,
      trips: 2,
    },
    fuseball: {
      behaviour: 'fuseball',
      ...ordinary,
      points: [250, 250, 250, 250, 250, 250, 500, 750],
      speed: 1.7,
      rideSeconds: 0.6,
      crossSeconds: 0.9,
      chaseChance: 0.5,
      retreatChance: 0.25,
    },
    pulsar: {
      behaviour: 'pulsar',
      ...ordinary,
      points: 200,
      climb: 'chase',
      flipSeconds: 0.4,
      restSeconds: 0.4,
      range: 0.65,
      turnDepth: 0.15,
      bounces: 1,
    },
  };
}

/** A kind, the level it first appears on, and its share of a level's enemies. */
export type Debut = readonly [kind: string, level: number, share: number];

/** Shares out a level's enemies. Every kind that has appeared gets at least one, and flippers are the rest. */
export function roster(level: number, total: number, debuts: readonly Debut[]): Record<string, number> {
  const enemies = { flipper: total } as { flipper: number } & Record<string, number>;
  for (const [kind, first, share] of debuts) {
    if (level < first) continue;
    const count = Math.max(1, Math.round(total * share));
    enemies[kind] = count;
    enemies.flipper -= count;
  }
  return enemies;
}

export function palette(web: string | null, changes: Record<string, string> = {}): Palette {
  const { claw = 'yellow', spike = 'green', ...enemies } = changes;
  const usual = { flipper: 'red', tanker: 'violet', spiker: 'green', fuseball: 'orange', pulsar: 'cyan' };
  const later = { spark: 'lime', mirror: 'silver', ufo: 'pink' };
  return { web, claw, shot: 'white', spike, text: 'lit', enemies: { ...usual, ...later, ...enemies } };
}

export function commonRules(): Pick<
  RimConfig,
  'claw' | 'hitTolerance' | 'enemyFire' | 'timings' | 'messages'
> {
  return {
    claw: {
      tapSpeed: 9,
      queuedTaps: 4,
      holdSeconds: 0.16,
      acceleration: 14,
      topSpeed: 17,
      glideSpeed: 26,
      // Held fire empties the magazine before the first shot is spent, so it leaves a gap for an enemy on the rim.
      fireSeconds: 0.08,
      shotSpeed: 1 / 0.9,
      maxShots: 8,
    },
    hitTolerance: { shot: 0.7, claw: 0.35, depth: 0.02 },
    enemyFire: { minDepth: 0.3, shootable: true },
    timings: { arrival: 1, death: 1.6, message: 1.6, zap: 0.6, pulse: 0.35, pulseWarning: 0.55 },
    messages: {
      level: 'Level {value}',
      avoidSpikes: 'Avoid spikes',
      extraLife: 'Extra life',
      startBonus: 'Bonus {value}',
      laser: 'Particle laser',
      jump: 'Jump ready',
      droid: 'Droid on guard',
      recharge: 'Zapper charged',
      points: '{value} points',
      warp: 'Warp token {value}',
      clear: 'Clean sweep',
      bonusRound: 'Fly through the rings',
      bonusWon: 'Warp won {value}',
      bonusLost: 'Ring missed',
      gameOver: 'Game over',
    },
  };
}

/** Depth is 0 at the rim and 1 at the far end, so speeds along a lane are in webs a second. */
import type { Web } from '../webs/web.ts';
import type { ClimbProgram, Kind } from './kinds.ts';

/** Each colour is the name of an art token, such as `'red'`, or `'lit'` for the finish's own light, or any CSS colour. */
export interface Palette {
  /** `null` makes the web invisible. */
  web: string | null;
  claw: string;
  shot: string;
  spike: string;
  text: string;
  /** By kind, or else by behaviour. An enemy that is listed under neither takes `text`. */
  enemies: Record<string, string>;
}

/** One enemy every so many seconds, or as many as keep a number of each kind present. */
export type Release = { mode: 'timed'; seconds: number } | { mode: 'quota'; present: Record<string, number> };

export interface Level {
  /** An index into `webs`. */
  web: number;
  /** A key of `palettes`. */
  palette: string;
  /** How many of each kind there are to release. */
  enemies: Record<string, number>;
  release: Release;
  /** The cap on enemies present. A tanker keeps room for its cargo. */
  maxEnemies: number;
  /** How fast enemies climb. */
  speed: number;
  /** Multiplies the speed of all sideways movement. */
  agility: number;
  climb: ClimbProgram;
  /** How many times a second a climbing enemy may start a flip. */
  flipRate: number;
  /** Shots a second from each enemy. */
  fireRate: number;
  shotSpeed: number;
  /** The cap on enemy shots in flight. */
  maxShots: number;
  /** The height of the spike that every lane starts with. */
  spikeHeight: number;
  /** Pulses a second. */
  pulseRate: number;
  /** The kills from one token to the next, or `null` for no tokens. */
  tokenEvery: number | null;
}

export interface ClawRules {
  /** Lanes a second after a tap, and at the start of a hold. */
  tapSpeed: number;
  /** How many lanes of taps may wait. */
  queuedTaps: number;
  /** How long a press lasts before it is a hold. */
  holdSeconds: number;
  /** Lanes a second gained in each second of a hold. */
  acceleration: number;
  topSpeed: number;
  /** Lanes a second toward a `target`, or after a `spin`. */
  glideSpeed: number;
  /** The time between shots. */
  fireSeconds: number;
  shotSpeed: number;
  maxShots: number;
}

export interface HitTolerance {
  /** How near, in lanes, a shot must pass. */
  shot: number;
  /** How near, in lanes, an enemy must come to catch the claw. */
  claw: number;
  /** How near, in depth, counts as touching. */
  depth: number;
}

export interface EnemyFireRules {
  /** Enemies nearer to the rim than this hold their fire. */
  minDepth: number;
  /** Whether their shots can be shot down. Shots from a mirror never can. */
  shootable: boolean;
}

export interface SpikeRules {
  /** The height that one shot takes off. */
  trim: number;
  /** Paid for each hit. */
  points: number;
}

export interface LifeRules {
  start: number;
  max: number;
  /** The points from one extra life to the next, or `null` for none. */
  extraEvery: number | null;
}

export interface StartLevel {
  level: number;
  /** Paid when a run that started on this level clears it. */
  bonus: number;
}

export interface SuperzapperRules {
  /** The single kills that follow the one clear. */
  singles: number;
  refillOnDeath: boolean;
}

export const powers = ['laser', 'jump', 'droid', 'recharge', 'points', 'warp', 'clear'] as const;

export type Power = (typeof powers)[number];

export interface PowerUpRules {
  /** What each token gives in turn. The last repeats, and each level and death starts the list again. */
  order: Power[];
  /** The kill that brings the first token. */
  firstKill: number;
  tokenSpeed: number;
  /** What the `points` power pays. */
  points: number;
  /** The chance that a `points` token clears the level instead. */
  clearChance: number;
  /** `speed` multiplies the shot's, and `damage` is the hits that one shot counts for. */
  laser: { speed: number; damage: number };
  jump: { seconds: number; height: number };
  droid: { speed: number; fireSeconds: number; height: number };
}

export interface FlydownRules {
  speed: number;
  acceleration: number;
  /** The wait before setting off, if there are spikes. */
  warningSeconds: number;
}

/** The round is flown across a square from -1 to 1. */
export interface BonusRoundRules {
  /** The warp tokens that open it. */
  tokens: number;
  rings: number;
  /** The time from one ring to the next. */
  ringSeconds: number;
  radius: number;
  /** The furthest that a ring lies from the one before, each way. */
  spread: number;
  steerSpeed: number;
  ringPoints: number;
  /** Paid for flying through every ring. */
  points: number;
  /** The levels that a win advances. */
  levels: number;
}

/** All in seconds. */
export interface Timings {
  /** From arriving on a web to its first enemy. */
  arrival: number;
  death: number;
  /** How long a message stays up. */
  message: number;
  /** How long the web crackles after the superzapper. */
  zap: number;
  /** How long a pulse is deadly. */
  pulse: number;
  /** How long pulsars charge before it. */
  pulseWarning: number;
}

export const messageKeys = [
  'level',
  'avoidSpikes',
  'extraLife',
  'startBonus',
  ...powers,
  'bonusRound',
  'bonusWon',
  'bonusLost',
  'gameOver',
] as const;

export type MessageKey = (typeof messageKeys)[number];

export interface RimConfig {
  seed: number;
  webs: Web[];
  palettes: Record<string, Palette>;
  kinds: Record<string, Kind>;
  levels: Level[];
  /** Where play goes after the last level, and the palette that it keeps from then on, if any. */
  loop: { level: number; palette: string | null };
  /** Once none are left to release, a level ends when all enemies are `gone`, or when the rest are `on-rim`. */
  levelEnd: 'gone' | 'on-rim';
  claw: ClawRules;
  hitTolerance: HitTolerance;
  enemyFire: EnemyFireRules;
  spikes: SpikeRules;
  lives: LifeRules;
  startLevels: StartLevel[];
  superzapper: SuperzapperRules | null;
  powerUps: PowerUpRules | null;
  flydown: FlydownRules | null;
  bonusRound: BonusRoundRules | null;
  timings: Timings;
  /** `{value}` stands for the level, the points or the count. An empty text is never shown. */
  messages: Record<MessageKey, string>;
}

import type { MessageKey, Power } from './config/config.ts';

export interface RimInput {
  /** -1, 0 or 1. A tap goes one lane, and a hold keeps going. */
  move?: number;
  /** -1 or 1, once for each key press, beside `move`. With it, two taps inside one slow frame both count. */
  tap?: number;
  /** Lanes to turn by, from a spinner. Fractions add up. */
  spin?: number;
  /** A lane to glide to, or `null`. */
  target?: number | null;
  fire?: boolean;
  zap?: boolean;
  jump?: boolean;
  /** From -1 to 1, to steer the bonus round. `aimY` counts downward. */
  aimX?: number;
  aimY?: number;
}

/** Anything on the web. */
export interface Body {
  /** A whole number is a lane's centre, and a half is the edge between two. */
  lane: number;
  /** 0 at the rim and 1 at the far end. Above the rim it is negative. */
  depth: number;
  /** How far it moved in the last step, for drawing between steps. */
  laneStep: number;
  depthStep: number;
}

export interface Claw extends Body {
  /** The signed lanes between it and the centre that it is making for. */
  toGo: number;
  gliding: boolean;
  /** The last `move`, and how long it has been held. */
  move: number;
  heldSeconds: number;
  /** The part of a lane that the spinner has turned and the claw has not. */
  spin: number;
  reloadSeconds: number;
  /** The time left in the air. */
  jumpSeconds: number;
}

export const enemyModes = ['climb', 'retreat', 'hold', 'rim', 'hover', 'warn', 'strike'] as const;

export interface Enemy extends Body {
  id: number;
  /** A key of the config's `kinds`. */
  kind: string;
  /** The hits it can still take. */
  hits: number;
  mode: (typeof enemyModes)[number];
  /** The signed lanes left of a flip or a crossing; 0 when it is not making one. */
  toGo: number;
  /** The way it last went sideways: -1 or 1. */
  direction: number;
  /** The time until it next acts. */
  waitSeconds: number;
  /** The trips, bounces or strikes it has made. */
  rounds: number;
  /** The depth at which a spiker turns back. */
  turnDepth: number;
  /** The time since it reached the rim. */
  rimSeconds: number;
}

export const shotSources = ['claw', 'laser', 'droid', 'enemy', 'mirror'] as const;

export interface Shot extends Body {
  source: (typeof shotSources)[number];
  /** Webs a second; negative toward the rim. */
  speed: number;
}

export interface Droid extends Body {
  reloadSeconds: number;
}

export interface Ring {
  x: number;
  y: number;
  /** The time until the claw reaches it. */
  seconds: number;
}

export interface BonusRound {
  x: number;
  y: number;
  xStep: number;
  yStep: number;
  /** Those still ahead, nearest first. */
  rings: Ring[];
  result: 'won' | 'lost' | null;
}

export const phases = ['arriving', 'playing', 'dying', 'flydown', 'bonus', 'over'] as const;

export const pulses = ['off', 'warning', 'on'] as const;

export interface RimState {
  phase: (typeof phases)[number];
  /** The time since the phase began. */
  phaseSeconds: number;
  steps: number;
  random: number;
  score: number;
  /** Including the one in play. */
  lives: number;
  level: number;
  /** How many times play has gone past the last level. */
  loops: number;
  /** What clearing this level pays. */
  startBonus: number;
  claw: Claw;
  enemies: Enemy[];
  /** The kinds still to be released, next first. */
  waiting: string[];
  /** The time until the next release, or the wait before a fly-down sets off. */
  waitSeconds: number;
  nextId: number;
  shots: Shot[];
  enemyShots: Shot[];
  /** The height of each lane's spike, from the far end. */
  spikes: number[];
  pulse: (typeof pulses)[number];
  tokens: Body[];
  killsToToken: number;
  tokensTaken: number;
  laser: boolean;
  canJump: boolean;
  droid: Droid | null;
  warpTokens: number;
  /** The superzapper's uses left. */
  zaps: number;
  /** The time left of its crackle. */
  zapSeconds: number;
  bonus: BonusRound | null;
  message: { key: MessageKey; text: string; value: number; seconds: number } | null;
}

interface Place {
  lane: number;
  depth: number;
}

export type KillCause = 'shot' | 'droid' | 'zap' | 'clear';

export type DeathCause = 'caught' | 'shot' | 'pulse' | 'strike' | 'spike';

export type RimEvent =
  | { type: 'level-start'; level: number }
  | { type: 'level-clear'; level: number; bonus: number }
  | { type: 'message'; key: MessageKey; text: string }
  | { type: 'move'; lane: number }
  | { type: 'fire'; lane: number; source: Shot['source'] }
  | { type: 'jump'; lane: number }
  | ({ type: 'enemy-released' | 'enemy-hit' | 'enemy-left'; id: number; kind: string } & Place)
  | ({ type: 'enemy-killed'; id: number; kind: string; points: number; cause: KillCause } & Place)
  | ({ type: 'split'; id: number; kind: string; cargo: string[] } & Place)
  | ({ type: 'spike-hit' | 'shot-down' | 'token' } & Place)
  | { type: 'pulse' }
  | { type: 'strike'; lane: number }
  | { type: 'power'; power: Power; lane: number }
  | { type: 'zap'; clear: boolean; kills: number }
  | { type: 'flydown' }
  | { type: 'bonus-start' }
  | { type: 'ring'; hit: boolean; left: number }
  | { type: 'bonus-end'; won: boolean }
  | { type: 'extra-life'; lives: number }
  | ({ type: 'player-died'; cause: DeathCause; lives: number } & Place)
  | { type: 'game-over'; score: number };

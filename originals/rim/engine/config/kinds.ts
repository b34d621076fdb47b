export const climbPrograms = ['straight', 'random', 'spiral', 'chase', 'zigzag', 'avoid'] as const;

/** How an enemy picks its next lane on the way up. */
export type ClimbProgram = (typeof climbPrograms)[number];

/** What every kind has, whatever its behaviour. */
export interface KindBase {
  /** Paid for a kill. From a list, one entry is drawn at random. */
  points: number | number[];
  /** The shots it takes to kill. */
  hits: number;
  /** Its climbing speed, as a multiple of the level's. */
  speed: number;
  /** How often it fires up its lane, as a multiple of the level's rate. At 0 it never does. */
  fireRate: number;
  /** How long it lives once it has reached the rim, or `null` for ever. */
  rimSeconds: number | null;
  /** Its picture: lines of `x, y, x, y…`, with `x` from -1 to 1 across its lane and `y` toward the eye. */
  outline?: number[][];
}

export interface Flipping {
  /** `null` follows the level's. */
  climb: ClimbProgram | null;
  /** How long one flip takes. */
  flipSeconds: number;
  /** The pause between flips on the rim. */
  restSeconds: number;
}

export interface FlipperKind extends KindBase, Flipping {
  behaviour: 'flipper';
}

export interface TankerKind extends KindBase {
  behaviour: 'tanker';
  /** The kinds that it splits into. */
  cargo: string[];
  /** The depth at which it splits by itself. */
  splitDepth: number;
}

export interface SpikerKind extends KindBase {
  behaviour: 'spiker';
  /** The height of the tallest spike it lays. Each trip is between half of this and all of it. */
  reach: number;
  /** Its speed on the way back, as a multiple of its climbing speed. */
  retreatSpeed: number;
  /** The lanes it visits before it leaves. */
  trips: number;
}

export interface FuseballKind extends KindBase {
  behaviour: 'fuseball';
  /** The average time on an edge between crossings. */
  rideSeconds: number;
  crossSeconds: number;
  /** The chance that a crossing is toward the claw, rather than either way. */
  chaseChance: number;
  /** The chance that a ride is away from the rim. */
  retreatChance: number;
}

export interface PulsarKind extends KindBase, Flipping {
  behaviour: 'pulsar';
  /** Its pulse is deadly from this depth up. */
  range: number;
  /** The depth at which it turns back. */
  turnDepth: number;
  /** How many times it turns back before it goes on to the rim. */
  bounces: number;
}

export interface SparkKind extends KindBase {
  behaviour: 'spark';
  /** Lanes a second round the rim. */
  runSpeed: number;
}

export interface MirrorKind extends KindBase {
  behaviour: 'mirror';
  /** The depth at which it stops. */
  holdDepth: number;
  /** The speed of the shots that it sends back, in webs a second. */
  returnSpeed: number;
}

export interface UfoKind extends KindBase {
  behaviour: 'ufo';
  /** How far above the rim it hovers. */
  height: number;
  /** Lanes a second toward the claw. */
  driftSpeed: number;
  /** How long it hangs over a lane before it strikes. */
  warnSeconds: number;
  strikeSeconds: number;
  /** The strikes it makes before it leaves. */
  strikes: number;
}

/** An enemy, as data: one of eight behaviours and its parameters. */
export type Kind =
  | FlipperKind
  | TankerKind
  | SpikerKind
  | FuseballKind
  | PulsarKind
  | SparkKind
  | MirrorKind
  | UfoKind;

export type BehaviourName = Kind['behaviour'];

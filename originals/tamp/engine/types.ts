import type { Direction, Engine, Point } from '../../shared/engine/index.ts';

export const phases = ['playing', 'lost', 'cleared', 'ending', 'over'] as const;
export const tileKinds = ['floor', 'pillar', 'brick', 'rubble'] as const;
export const wandererKinds = ['beetle', 'rat', 'firedamp'] as const;
export const kitFinds = ['cross', 'canister', 'boot'] as const;
export const findKinds = [...kitFinds, 'nugget'] as const;
export const causes = ['blast', 'caught', 'time', 'cart'] as const;
export const seamNames = ['coal', 'haulage', 'sump', 'gas', 'deep'] as const;

export type Tile = (typeof tileKinds)[number];
export type WandererKind = (typeof wandererKinds)[number];
export type KitFind = (typeof kitFinds)[number];
export type SeamName = (typeof seamNames)[number];
export type FindKind = (typeof findKinds)[number];
export type Cause = (typeof causes)[number];

/** Anyone who walks. `x` and `y` are the cell it stands on, or the one it is walking into. */
export interface Mover extends Point {
  heading: Direction;
  /** Steps until it reaches its cell; 0 when it stands there. */
  remaining: number;
  /** Steps it takes to cross one cell. */
  pace: number;
}

export interface Player extends Mover {
  facing: Direction;
  /** Directions that are down, oldest first. */
  held: Direction[];
  /** Presses that have not yet had their cell. */
  taps: Direction[];
  /** Presses known so far only from a hold, whose `tap` may follow and must not count again. */
  counted: Direction[];
  /** Whether a press, rather than a hold, began the present move. */
  tapped: boolean;
}

export interface Wanderer extends Mover {
  kind: WandererKind;
  home: Point;
}

export interface Charge extends Point {
  /** Steps until it fires. */
  fuse: number;
  /** The chain of the blast that reached it, if one has. */
  chain: number | null;
}

export interface Blast extends Point {
  age: number;
  chain: number;
  /** Wanderers that its whole chain has killed so far. */
  kills: number;
  /** Cells covered in each direction. */
  arms: Record<Direction, number>;
  broken: Point[];
}

/** Where a blast goes. */
export interface Spread extends Pick<Blast, 'arms' | 'broken'> {
  /** Every cell in the cross, its centre included. */
  covered: Point[];
  /** The pillars and carts that stopped an arm, each with the way that the arm was going. */
  struck: (Point & { way: Direction })[];
}

export interface Cart extends Mover {
  /** The chain of the blast that sent it rolling, or null while it stands. */
  chain: number | null;
  /** Wanderers that this chain has killed so far. */
  kills: number;
}

/** Something that lies harmless on the floor until fire reaches it: a cell of gas, or a drowned charge. */
export interface Pocket extends Point {
  kind: 'gas' | 'dud';
  /** Steps until it goes off, once fire has reached it. */
  fuse: number | null;
  chain: number | null;
  /** Steps until burnt gas has seeped back. */
  refill: number;
}

/** It stands on a pillar's cell. */
export interface Brazier extends Point {
  lit: boolean;
}

/** What a level of the campaign has besides pillars and bricks. */
export interface Seam {
  name: SeamName;
  rails: Point[];
  carts: Cart[];
  water: Point[];
  pockets: Pocket[];
  braziers: Brazier[];
}

/** It is hidden while its cell is a brick. */
export interface Find extends Point {
  kind: FindKind;
}

/** It is hidden while its cell is a brick. */
export interface Hatch extends Point {
  open: boolean;
  /** Steps for which it has been both open and uncovered. */
  age: number;
}

/** Points that were just won, and where. The position may lie between cells. */
export interface Award extends Point {
  source: WandererKind | 'brick' | 'find' | 'hatch';
  points: number;
  age: number;
}

export interface Kit {
  /** Cells that each arm of a blast covers. */
  reach: number;
  /** Charges that can burn at once. */
  charges: number;
  /** Walking speed, from 1. */
  speed: number;
}

export interface TampState {
  phase: (typeof phases)[number];
  /** Steps since the phase began. */
  phaseAge: number;
  score: number;
  level: number;
  lives: number;
  /** Steps left on the clock. */
  clock: number;
  /** What took the last life, until the next begins. */
  cause: Cause | null;
  kit: Kit;
  /** Row by row. */
  tiles: Tile[];
  player: Player;
  wanderers: Wanderer[];
  charges: Charge[];
  blasts: Blast[];
  finds: Find[];
  hatch: Hatch;
  awards: Award[];
  /** Chains begun so far, which numbers the next. */
  chains: number;
  /** Only a campaign has one. */
  seam?: Seam;
  random: number;
}

export interface TampInput {
  up?: boolean;
  right?: boolean;
  down?: boolean;
  left?: boolean;
  /** A direction's key went down. Sending it as well keeps two taps between one step and the next apart. */
  tap?: Direction;
  charge?: boolean;
}

export type TampEvent =
  | { type: 'level'; level: number }
  | { type: 'footstep'; x: number; y: number }
  | { type: 'charge'; x: number; y: number }
  | { type: 'blast'; x: number; y: number; chained: boolean }
  | { type: 'brick'; x: number; y: number; points: number }
  | { type: 'find'; kind: FindKind; points: number }
  | { type: 'kill'; kind: WandererKind; points: number; multiplier: number }
  | { type: 'hatch' }
  | { type: 'tick'; seconds: number }
  | { type: 'cleared'; level: number; points: number }
  | { type: 'lost'; cause: Cause; lives: number }
  | { type: 'life'; lives: number }
  | { type: 'seam'; name: SeamName; lives: number }
  | { type: 'cart'; x: number; y: number }
  | { type: 'buffer'; x: number; y: number }
  | { type: 'drown'; x: number; y: number }
  | { type: 'flare'; x: number; y: number }
  | { type: 'brazier'; x: number; y: number }
  | { type: 'ending'; points: number }
  | { type: 'over'; score: number };

export type Emit = (event: TampEvent) => void;

export interface TampConfig {
  /** The same seed and inputs give the same game. Default 1. */
  seed?: number;
  /** The level that a run starts on. Default 1. */
  level?: number;
  /** A new seam every three levels down to 15, an ending, and endless play after it. Default false. */
  campaign?: boolean;
}

export type Tamp = Engine<TampState, TampInput, TampEvent>;

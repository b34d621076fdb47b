import { nextRandom } from '../../../shared/engine/index.ts';
import type { Kind, KindBase } from '../config/kinds.ts';
import { approachDepth } from '../motion.ts';
import type { Play } from '../play.ts';
import type { Enemy } from '../state.ts';
import { laneOffset } from '../webs/web.ts';

/** What becomes of an enemy that is done: it leaves the web, or breaks into its cargo. */
export type Fate = 'leave' | 'split' | undefined;

export interface Behaviour<Own extends Kind = Kind> {
  /** Prepares a new enemy, which arrives climbing on a lane's centre. */
  enter?(play: Play, enemy: Enemy, kind: Own): void;
  step(play: Play, enemy: Enemy, kind: Own): Fate | void;
  /** Whether a shot in this lane can hit it. Without this, one always can. */
  isExposed?(play: Play, enemy: Enemy, lane: number): boolean;
  /** Runs for each hit, the last included. */
  onHit?(play: Play, enemy: Enemy, kind: Own, lane: number): void;
  /** How it kills the claw from a distance, if it is doing so to its lane now. */
  laneHazard?(play: Play, enemy: Enemy, kind: Own): 'pulse' | 'strike' | undefined;
}

/** Moves one step along the lane at the kind's speed, and says whether the enemy has arrived. */
export function travel({ level }: Play, enemy: Enemy, kind: KindBase, depth: number, scale = 1): boolean {
  return approachDepth(enemy, depth, level.speed * kind.speed * scale);
}

export function eitherWay({ state }: Play): number {
  return nextRandom(state) < 0.5 ? -1 : 1;
}

/** The short way to the claw: -1, 1, or 0 from its own position. */
export function wayToClaw({ state, web }: Play, enemy: Enemy): number {
  return Math.sign(laneOffset(web, enemy.lane, state.claw.lane));
}

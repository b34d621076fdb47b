/** The sideways movement that flippers and pulsars share. */
import { nextRandom } from '../../../shared/engine/index.ts';
import type { Flipping } from '../config/kinds.ts';
import { slide } from '../motion.ts';
import type { Play } from '../play.ts';
import type { Enemy } from '../state.ts';
import { isOnWeb } from '../webs/web.ts';
import { wayToClaw } from './behaviour.ts';
import { nextFlip } from './climb-programs.ts';

/** Starts a one-lane move, turning back at the end of an open web. */
export function startCrossing({ web }: Play, enemy: Enemy, way: number): void {
  if (way === 0) return;
  enemy.direction = isOnWeb(web, enemy.lane + way) ? way : -way;
  enemy.toGo = enemy.direction;
}

/** Enemies that arrive together should not flip together. */
export function staggerFlips({ state, level }: Play, enemy: Enemy): void {
  if (level.flipRate > 0) enemy.waitSeconds = nextRandom(state) / level.flipRate;
}

export function reachRim({ level }: Play, enemy: Enemy, kind: Flipping): void {
  enemy.mode = 'rim';
  enemy.waitSeconds = kind.restSeconds / level.agility;
}

/** Flips by the climb program on the way up, and after the claw on the rim. */
export function flip(play: Play, enemy: Enemy, kind: Flipping, mayStart = true): void {
  const { level, web } = play;
  const onRim = enemy.mode === 'rim';
  if (enemy.toGo === 0 && enemy.waitSeconds === 0 && mayStart) {
    if (onRim) {
      startCrossing(play, enemy, wayToClaw(play, enemy));
    } else if (level.flipRate > 0) {
      startCrossing(play, enemy, nextFlip[kind.climb ?? level.climb](play, enemy));
      enemy.waitSeconds = 1 / level.flipRate;
    }
  }
  if (enemy.toGo !== 0 && slide(web, enemy, level.agility / kind.flipSeconds) && onRim) {
    enemy.waitSeconds = kind.restSeconds / level.agility;
  }
}

import type { UfoKind } from '../config/kinds.ts';
import { slide } from '../motion.ts';
import type { Play } from '../play.ts';
import type { Enemy } from '../state.ts';
import { laneOffset, nearestLane } from '../webs/web.ts';
import { travel, type Behaviour } from './behaviour.ts';

/** It makes for the lane that the claw is in now, so a claw that keeps moving is safe. */
function takeAim({ state, web }: Play, enemy: Enemy): void {
  enemy.mode = 'hover';
  enemy.toGo = laneOffset(web, enemy.lane, nearestLane(web, state.claw.lane));
}

/** Rises above the rim, where only a shot from higher still can hit it, and strikes lanes. */
export const ufo: Behaviour<UfoKind> = {
  step(play, enemy, kind) {
    if (enemy.mode === 'climb') {
      if (travel(play, enemy, kind, -kind.height)) takeAim(play, enemy);
    } else if (enemy.mode === 'hover') {
      if (slide(play.web, enemy, kind.driftSpeed * play.level.agility)) {
        enemy.mode = 'warn';
        enemy.waitSeconds = kind.warnSeconds;
      }
    } else if (enemy.waitSeconds === 0 && enemy.mode === 'warn') {
      enemy.mode = 'strike';
      enemy.waitSeconds = kind.strikeSeconds;
      play.emit({ type: 'strike', lane: enemy.lane });
    } else if (enemy.waitSeconds === 0) {
      if (++enemy.rounds >= kind.strikes) return 'leave';
      takeAim(play, enemy);
    }
    return undefined;
  },
  laneHazard: ({ state }, enemy) =>
    enemy.mode === 'strike' && state.claw.depth >= enemy.depth ? 'strike' : undefined,
};

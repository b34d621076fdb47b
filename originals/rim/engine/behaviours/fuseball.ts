import { nextRandom } from '../../../shared/engine/index.ts';
import type { FuseballKind } from '../config/kinds.ts';
import { slide } from '../motion.ts';
import type { Play } from '../play.ts';
import type { Enemy } from '../state.ts';
import { nearestLane, wrapLane } from '../webs/web.ts';
import { eitherWay, travel, wayToClaw, type Behaviour } from './behaviour.ts';
import { startCrossing } from './flipping.ts';

function startRide({ state }: Play, enemy: Enemy, kind: FuseballKind): void {
  enemy.waitSeconds = kind.rideSeconds * (0.5 + nextRandom(state));
  if (enemy.mode !== 'rim') enemy.mode = nextRandom(state) < kind.retreatChance ? 'retreat' : 'climb';
}

/** Rides the edges, where no shot can reach it, and now and then crosses a lane. */
export const fuseball: Behaviour<FuseballKind> = {
  enter(play, enemy, kind) {
    enemy.lane = wrapLane(play.web, enemy.lane + enemy.direction / 2);
    startRide(play, enemy, kind);
  },
  step(play, enemy, kind) {
    if (enemy.toGo !== 0) {
      if (slide(play.web, enemy, play.level.agility / kind.crossSeconds)) startRide(play, enemy, kind);
    } else if (enemy.waitSeconds === 0) {
      const chases = nextRandom(play.state) < kind.chaseChance;
      startCrossing(play, enemy, (chases && wayToClaw(play, enemy)) || eitherWay(play));
    } else if (enemy.mode === 'retreat') {
      travel(play, enemy, kind, 1);
    } else if (travel(play, enemy, kind, 0)) {
      enemy.mode = 'rim';
    }
  },
  isExposed: ({ web }, enemy, lane) =>
    enemy.toGo !== 0 && nearestLane(web, enemy.lane + enemy.toGo - enemy.direction / 2) === lane,
};

import type { ClimbProgram } from '../config/kinds.ts';
import type { Play } from '../play.ts';
import type { Enemy } from '../state.ts';
import { isOnWeb, laneOffset, nearestLane } from '../webs/web.ts';
import { eitherWay, wayToClaw } from './behaviour.ts';

/** Each gives the way to flip next: -1, 1, or 0 to stay. */
export const nextFlip: Record<ClimbProgram, (play: Play, enemy: Enemy) => number> = {
  straight: () => 0,
  random: eitherWay,
  spiral: (_, enemy) => enemy.direction,
  zigzag: (_, enemy) => -enemy.direction,
  chase: (play, enemy) =>
    nearestLane(play.web, play.state.claw.lane) === enemy.lane ? 0 : wayToClaw(play, enemy),
  avoid(play, enemy) {
    const { web, state } = play;
    const away = -wayToClaw(play, enemy);
    if (away === 0) return eitherWay(play);
    const distance = (lane: number): number => Math.abs(laneOffset(web, lane, state.claw.lane));
    return isOnWeb(web, enemy.lane + away) && distance(enemy.lane + away) > distance(enemy.lane) ? away : 0;
  },
};

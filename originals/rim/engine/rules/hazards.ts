import { behaviourOf } from '../behaviours/index.ts';
import { meetingTime } from '../motion.ts';
import { kindOf, type Play } from '../play.ts';
import type { DeathCause } from '../state.ts';
import { nearestLane } from '../webs/web.ts';

/** What has killed the claw in this step, if anything has. In the air, only a strike can. */
export function findHazard(play: Play): DeathCause | undefined {
  const { state, web, config } = play;
  const { claw } = state;
  const lane = nearestLane(web, claw.lane);
  const onRim = claw.jumpSeconds === 0;
  for (const enemy of state.enemies) {
    const kind = kindOf(play, enemy);
    const hazard = behaviourOf(kind).laneHazard?.(play, enemy, kind);
    if (hazard && nearestLane(web, enemy.lane) === lane) return hazard;
    if (!onRim || enemy.mode !== 'rim') continue;
    if (meetingTime(web, claw, enemy, config.hitTolerance.claw, 1) !== Infinity) return 'caught';
  }
  return onRim && state.enemyShots.some((shot) => shot.depth <= 0 && shot.lane === lane) ? 'shot' : undefined;
}

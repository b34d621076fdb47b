import { kindOf } from '../play.ts';
import type { Sight } from '../shooter.ts';
import type { Enemy } from '../state.ts';
import { laneOffset, nearestLane } from '../webs/web.ts';

/** The pilot leaves a lane this many seconds before a shot in it would land. */
const dodgeSeconds = 0.4;

/** The lanes in which the claw would soon die whatever it fired. */
export function deadlyLanes(game: Sight): Set<number> {
  const { state, web } = game;
  const deadly = new Set<number>();
  const mark = (position: number): void => void deadly.add(nearestLane(web, position));
  for (const { lane, depth, speed } of state.enemyShots) if (depth < -speed * dodgeSeconds) mark(lane);
  for (const enemy of state.enemies) {
    const kind = kindOf(game, enemy);
    if (kind.behaviour === 'pulsar' && state.pulse !== 'off' && enemy.depth < kind.range + 0.25) {
      mark(enemy.lane + enemy.toGo);
    }
    if (enemy.mode === 'warn' || enemy.mode === 'strike') mark(enemy.lane);
  }
  return deadly;
}

/** The lanes that cannot be crossed now, even at speed. */
export function liveLanes(game: Sight): Set<number> {
  const { state, web } = game;
  const live = new Set<number>();
  for (const { lane, depth, speed } of state.enemyShots) if (depth < -speed * 0.1) live.add(lane);
  for (const enemy of state.enemies) {
    const isPulsing = state.pulse !== 'off' && kindOf(game, enemy).behaviour === 'pulsar';
    const isStriking = enemy.mode === 'strike' || (enemy.mode === 'warn' && enemy.waitSeconds < 0.15);
    if (isPulsing || isStriking) live.add(nearestLane(web, enemy.lane + enemy.toGo));
  }
  return live;
}

/** The enemies that are on the rim or about to be. */
export function rimThreats(game: Sight): Enemy[] {
  return game.state.enemies.filter((enemy) => enemy.depth < 0.06 && kindOf(game, enemy).behaviour !== 'ufo');
}

export function lanesToNearest({ web }: Sight, enemies: Enemy[], lane: number): number {
  let nearest = Infinity;
  for (const enemy of enemies) nearest = Math.min(nearest, Math.abs(laneOffset(web, lane, enemy.lane)));
  return nearest;
}

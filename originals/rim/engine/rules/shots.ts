import { behaviourOf } from '../behaviours/index.ts';
import { meetingTime, moveToDepth } from '../motion.ts';
import { kindOf, stepSeconds, type Play } from '../play.ts';
import type { Enemy, Shot } from '../state.ts';
import { describeEnemy, killEnemy } from './enemies.ts';
import { spikeMeetingTime, trimSpike } from './spikes.ts';

function damageOf({ config }: Play, shot: Shot): number {
  return shot.source === 'laser' ? (config.powerUps?.laser.damage ?? 1) : 1;
}

function hitEnemy(play: Play, shot: Shot, enemy: Enemy): void {
  const kind = kindOf(play, enemy);
  behaviourOf(kind).onHit?.(play, enemy, kind, shot.lane);
  enemy.hits -= damageOf(play, shot);
  if (enemy.hits > 0) play.emit({ type: 'enemy-hit', ...describeEnemy(enemy) });
  else killEnemy(play, enemy, shot.source === 'droid' ? 'droid' : 'shot');
}

/** Spends a shot on the first thing in its path, and says whether there was one. */
function strike(play: Play, shot: Shot): boolean {
  const { state, web, config } = play;
  const tolerance = config.hitTolerance;
  let first = spikeMeetingTime(play, shot);
  let struck: Enemy | Shot | undefined;
  for (const enemy of state.enemies) {
    const time = meetingTime(web, shot, enemy, tolerance.shot, tolerance.depth);
    if (time === Infinity || time > first) continue;
    if (behaviourOf(kindOf(play, enemy)).isExposed?.(play, enemy, shot.lane) === false) continue;
    [first, struck] = [time, enemy];
  }
  for (const other of state.enemyShots) {
    if (other.lane !== shot.lane || other.source === 'mirror' || !config.enemyFire.shootable) continue;
    const time = meetingTime(web, shot, other, 0, tolerance.depth);
    if (time < first) [first, struck] = [time, other];
  }

  if (first === Infinity) return false;
  if (!struck) {
    trimSpike(play, shot.lane, damageOf(play, shot));
  } else if ('kind' in struck) {
    hitEnemy(play, shot, struck);
  } else {
    state.enemyShots = state.enemyShots.filter((other) => other !== struck);
    play.emit({ type: 'shot-down', lane: struck.lane, depth: struck.depth });
  }
  return true;
}

export function moveShots(play: Play): void {
  const { state } = play;
  // An enemy shot is kept for the step in which it crosses the rim, as that is when it can hit the claw.
  if (state.enemyShots.length > 0) state.enemyShots = state.enemyShots.filter(({ depth }) => depth > 0);
  for (const shot of state.enemyShots) moveToDepth(shot, shot.depth + shot.speed * stepSeconds);
  if (state.shots.length === 0) return;
  state.shots = state.shots.filter((shot) => {
    moveToDepth(shot, shot.depth + shot.speed * stepSeconds);
    return !strike(play, shot) && shot.depth < 1;
  });
}

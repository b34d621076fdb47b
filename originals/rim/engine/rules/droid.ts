import { clamp } from '../../../shared/engine/index.ts';
import { bodyAt } from '../motion.ts';
import { countDown, kindOf, stepSeconds, type Play } from '../play.ts';
import type { Droid, Enemy } from '../state.ts';
import { laneOffset, nearestLane, wrapLane } from '../webs/web.ts';

/** How much one lane of travel counts against a target, in depth. */
const laneCost = 0.05;

/** It leaves mirrors alone, because their answer would land on the player. */
function pickTarget(play: Play, droid: Droid): Enemy | undefined {
  let [target, least]: [Enemy | undefined, number] = [undefined, Infinity];
  for (const enemy of play.state.enemies) {
    if (kindOf(play, enemy).behaviour === 'mirror') continue;
    const cost = enemy.depth + laneCost * Math.abs(laneOffset(play.web, droid.lane, enemy.lane));
    if (cost < least) [target, least] = [enemy, cost];
  }
  return target;
}

/** The droid flies above the rim to the most pressing enemy, and fires down its lane. */
export function runDroid(play: Play): void {
  const { state, config, web } = play;
  const { droid } = state;
  const rules = config.powerUps?.droid;
  if (!droid || !rules) return;
  const target = pickTarget(play, droid);
  const goal = nearestLane(web, (target ?? droid).lane);
  const reach = rules.speed * stepSeconds;
  droid.laneStep = clamp(laneOffset(web, droid.lane, goal), -reach, reach);
  droid.lane = wrapLane(web, droid.lane + droid.laneStep);
  droid.reloadSeconds = countDown(droid.reloadSeconds);
  if (!target || droid.reloadSeconds > 0 || nearestLane(web, droid.lane) !== goal) return;
  droid.reloadSeconds = rules.fireSeconds;
  state.shots.push({ ...bodyAt(goal, droid.depth), source: 'droid', speed: config.claw.shotSpeed });
  play.emit({ type: 'fire', lane: goal, source: 'droid' });
}

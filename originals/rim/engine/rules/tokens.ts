import { approachDepth, bodyAt } from '../motion.ts';
import type { Play } from '../play.ts';
import type { Enemy } from '../state.ts';
import { laneOffset, nearestLane } from '../webs/web.ts';

/** A token from a kill at the rim starts this far down, so that there is time to see it. */
const nearestStart = 0.25;

/** A token is caught from its own lane, or while on the way in or out of it. */
const catchReach = 0.75;

export function countKill({ state, config, level, web, emit }: Play, enemy: Enemy): void {
  if (!config.powerUps || level.tokenEvery === null || --state.killsToToken > 0) return;
  state.killsToToken = level.tokenEvery;
  const [lane, depth] = [nearestLane(web, enemy.lane), Math.max(enemy.depth, nearestStart)];
  state.tokens.push(bodyAt(lane, depth));
  emit({ type: 'token', lane, depth });
}

/** Flies the tokens toward the rim, and returns how many the claw caught there. */
export function moveTokens({ state, config, web }: Play): number {
  if (state.tokens.length === 0) return 0;
  let caught = 0;
  state.tokens = state.tokens.filter((token) => {
    if (!config.powerUps) return false;
    if (!approachDepth(token, 0, config.powerUps.tokenSpeed)) return true;
    if (Math.abs(laneOffset(web, state.claw.lane, token.lane)) <= catchReach) caught++;
    return false;
  });
  return caught;
}

import { clamp } from '../../shared/engine/index.ts';
import { stepSeconds } from './play.ts';
import type { Body } from './state.ts';
import { laneOffset, wrapLane, type Web } from './webs/web.ts';

export function bodyAt(lane: number, depth: number): Body {
  return { lane, depth, laneStep: 0, depthStep: 0 };
}

export function standStill(body: Body): void {
  body.laneStep = 0;
  body.depthStep = 0;
}

export function moveToDepth(body: Body, depth: number): void {
  body.depthStep = depth - body.depth;
  body.depth = depth;
}

/** Moves one step along the lane, and says whether the body has arrived. */
export function approachDepth(body: Body, goal: number, speed: number): boolean {
  const reach = speed * stepSeconds;
  moveToDepth(body, clamp(goal, body.depth - reach, body.depth + reach));
  return body.depth === goal;
}

/** Moves one step of `toGo`, and says whether the body has arrived. It ends exactly on a centre or an edge. */
export function slide(web: Web, body: Body & { toGo: number }, speed: number): boolean {
  const reach = speed * stepSeconds;
  const arrives = Math.abs(body.toGo) <= reach + 1e-9;
  body.laneStep = arrives ? body.toGo : Math.sign(body.toGo) * reach;
  body.toGo -= body.laneStep;
  const lane = body.lane + body.laneStep;
  body.lane = wrapLane(web, arrives ? Math.floor(lane * 2 + 0.5) / 2 : lane);
  return arrives;
}

/** When, as shares of the last step, a gap that ended at `end` after changing by `change` was within `limit`. */
function timesWithin(end: number, change: number, limit: number): [number, number] {
  if (change === 0) return Math.abs(end) <= limit ? [0, 1] : [1, 0];
  const [one, other] = [1 + (-limit - end) / change, 1 + (limit - end) / change];
  return [Math.max(Math.min(one, other), 0), Math.min(Math.max(one, other), 1)];
}

/**
 * When during the last step two bodies first came within reach of each other, from 0 to 1, or `Infinity` if
 * they did not. Whole paths are compared, so nothing passes through anything at any speed.
 */
export function meetingTime(web: Web, one: Body, other: Body, laneReach: number, depthReach: number): number {
  const depthGap = other.depth - one.depth;
  const depthChange = other.depthStep - one.depthStep;
  if (Math.abs(depthGap) > depthReach + Math.abs(depthChange)) return Infinity;
  const [depthFrom, depthTo] = timesWithin(depthGap, depthChange, depthReach);
  if (depthFrom > depthTo) return Infinity;

  // On a closed web, the other body counts as being on whichever lap is met first once the depths agree.
  const laneChange = other.laneStep - one.laneStep;
  const rest = laneChange * (1 - depthFrom);
  let gap = laneOffset(web, one.lane + rest, other.lane);
  if (web.closed && Math.abs(gap) > laneReach && gap * laneChange > 0)
    gap -= Math.sign(gap) * web.points.length;
  const [laneFrom, laneTo] = timesWithin(gap + rest, laneChange, laneReach);
  const from = Math.max(depthFrom, laneFrom);
  return from <= Math.min(depthTo, laneTo) ? from : Infinity;
}

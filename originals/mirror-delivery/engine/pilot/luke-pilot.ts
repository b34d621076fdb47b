import { carriedCrate, crateInReach } from '../crates.ts';
import { lukeReach, shotSpeed } from '../crow.ts';
import { crossesRoof, distance } from '../geometry.ts';
import { chestOf } from '../luke.ts';
import type { MirrorDeliveryInput, MirrorDeliveryState } from '../state.ts';
import { ladderColumn, standsAt, tiles } from '../world.ts';
import { Courier } from './courier.ts';
import { Planner } from './planner.ts';
import { createSenses, reactionSteps, type Glimpse } from './senses.ts';

const catWariness = 56;
const jumpHeight = 42;
const stepsBetweenSwats = 90;
const hesitation = reactionSteps + 8;

/** He will not wait on a cat for longer than this. */
const longestWait = 240;

function isInDanger({ luke, map }: MirrorDeliveryState, seen: Glimpse): boolean {
  if (seen.cat && distance(seen.cat, luke) < catWariness && Math.abs(seen.cat.y - luke.y) < catWariness - 16)
    return true;
  if (seen.canCrowRam && distance(seen.crow, chestOf(luke)) < lukeReach) return true;
  return seen.shots.some((shot) => {
    const stepsToFall = (luke.y - shot.y) / shotSpeed - reactionSteps;
    const gap = Math.abs(luke.x + luke.vx * Math.max(0, stepsToFall - 5) - shot.x);
    return stepsToFall > 0 && gap < 14 && !crossesRoof(map.rows, shot, { x: shot.x, y: luke.y }, 0);
  });
}

function canSwat({ luke, map }: MirrorDeliveryState, { crow, isCrowExposed }: Glimpse): boolean {
  const top = chestOf({ x: luke.x, y: luke.y - jumpHeight });
  return isCrowExposed && distance(top, crow) < lukeReach && ladderColumn(map.rows, luke.x, luke.y) === -1;
}

/** Luke's reflexes, over the courier's routes: he sets the crate down when something is coming, and jumps at a low Crow. */
export function pilotLuke(
  state: MirrorDeliveryState,
  planner = new Planner(state),
): () => MirrorDeliveryInput {
  const courier = new Courier(state, planner);
  const look = createSenses(state);
  let knownBreaks = state.breaks;
  let waited = 0;
  let isSheltering = false;
  let nextSwat = 0;
  let resumeAt = state.steps + reactionSteps;
  let wasOnGround = true;
  let wasCarrying = carriedCrate(state) !== undefined;

  return () => {
    const { luke, map } = state;
    const seen = look();
    planner.watchCrow();
    const isCarrying = carriedCrate(state) !== undefined;
    if (seen.breaks !== knownBreaks) {
      knownBreaks = seen.breaks;
      isSheltering = false;
      courier.forgetRoute();
    }
    // He takes a moment to see that his hands have filled or emptied, and to find his feet unless candy is running out.
    const hasArrived = luke.stance === 'ground' && !wasOnGround && luke.boost === 0;
    wasOnGround = luke.stance === 'ground';
    if ((isCarrying !== wasCarrying || hasArrived) && !planner.isHurried) resumeAt = state.steps + hesitation;
    wasCarrying = isCarrying;
    if (courier.isCommitted || luke.stance !== 'ground') return courier.next();
    if (state.steps < resumeAt) return {};

    const isThreatened = isInDanger(state, seen);
    waited = isThreatened ? waited + 1 : 0;
    const shouldWait = isThreatened && waited < longestWait;
    if (isSheltering) {
      if (shouldWait && !isCarrying) return {};
      if (!isCarrying && crateInReach(state)) return { grab: true };
      if (!isCarrying) courier.forgetRoute();
      isSheltering = false;
    }
    if (shouldWait && isCarrying && !standsAt(map.rows, luke, tiles.zone)) {
      isSheltering = true;
      return { grab: true };
    }
    if (shouldWait && !isCarrying && crateInReach(state)) return {};
    if (state.steps >= nextSwat && canSwat(state, seen) && Math.abs(luke.vx) <= 3) {
      nextSwat = state.steps + stepsBetweenSwats;
      return { up: true };
    }
    return courier.next();
  };
}

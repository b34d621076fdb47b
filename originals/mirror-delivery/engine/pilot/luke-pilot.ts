import { carriedCrate, crateInReach } from '../crates.ts';
import { lukeReach, shotSpeed } from '../crow.ts';
import { crossesRoof, distance } from '../geometry.ts';
import { chestOf, isReeling } from '../luke.ts';
import type { MirrorDeliveryInput, MirrorDeliveryState } from '../state.ts';
import { ladderColumn, standsAt, tiles } from '../world.ts';
import { Courier } from './courier.ts';
import { Planner } from './planner.ts';
import { createSenses, type Glimpse } from './senses.ts';
import { reactionSteps, type Skill } from './skills.ts';

interface Habits {
  /** Steps that he takes to see that his hands have filled or emptied, or to find his feet. */
  hesitation: number;
  stepsBetweenSwats: number;
  /** Under an armed Crow he stops short this often, so that a shot aimed ahead of him misses. 0 is never. */
  stepsBetweenFeints: number;
}

const habits: Record<Skill, Habits> = {
  easy: { hesitation: 32, stepsBetweenSwats: 600, stepsBetweenFeints: 0 },
  normal: { hesitation: 23, stepsBetweenSwats: 90, stepsBetweenFeints: 0 },
  hard: { hesitation: 8, stepsBetweenSwats: 40, stepsBetweenFeints: 30 },
};

const feint = { steps: 12, range: 90 };

const catWariness = 56;
const jumpHeight = 42;

/** He will not wait on a cat for longer than this. */
const longestWait = 240;

function isInDanger({ luke, map }: MirrorDeliveryState, seen: Glimpse, reaction: number): boolean {
  if (seen.cat && distance(seen.cat, luke) < catWariness && Math.abs(seen.cat.y - luke.y) < catWariness - 16)
    return true;
  if (seen.canCrowRam && distance(seen.crow, chestOf(luke)) < lukeReach) return true;
  return seen.shots.some((shot) => {
    const stepsToFall = (luke.y - shot.y) / shotSpeed - reaction;
    const gap = Math.abs(luke.x + luke.vx * Math.max(0, stepsToFall - 5) - shot.x);
    return stepsToFall > 0 && gap < 14 && !crossesRoof(map.rows, shot, { x: shot.x, y: luke.y }, 0);
  });
}

function isUnderFire(
  { luke, map }: MirrorDeliveryState,
  { crow, crowShots, isCrowExposed }: Glimpse,
): boolean {
  const isOverhead = crow.y < luke.y && Math.abs(crow.x - luke.x) < feint.range;
  return (
    crowShots > 0 && isCrowExposed && isOverhead && !crossesRoof(map.rows, { x: luke.x, y: crow.y }, luke, 0)
  );
}

function canSwat({ luke, map }: MirrorDeliveryState, { crow, isCrowExposed }: Glimpse): boolean {
  const top = chestOf({ x: luke.x, y: luke.y - jumpHeight });
  return isCrowExposed && distance(top, crow) < lukeReach && ladderColumn(map.rows, luke.x, luke.y) === -1;
}

/** Luke's reflexes, over the courier's routes: he sets the crate down when something is coming, and jumps at a low Crow. */
export function pilotLuke(
  state: MirrorDeliveryState,
  skill: Skill,
  planner = new Planner(state),
): () => MirrorDeliveryInput {
  const courier = new Courier(state, planner);
  const { hesitation, stepsBetweenSwats, stepsBetweenFeints } = habits[skill];
  const reaction = reactionSteps[skill];
  const look = createSenses(state, reaction);
  let knownBreaks = state.breaks;
  let waited = 0;
  let isSheltering = false;
  let nextSwat = 0;
  let resumeAt = state.steps + reaction;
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
    if (isReeling(luke)) {
      isSheltering = false;
      courier.abandonFlight();
      return {};
    }
    // While candy is running out, he does not stop to find his feet.
    const hasArrived = luke.stance === 'ground' && !wasOnGround && luke.boost === 0;
    wasOnGround = luke.stance === 'ground';
    if ((isCarrying !== wasCarrying || hasArrived) && !planner.isHurried) resumeAt = state.steps + hesitation;
    wasCarrying = isCarrying;
    if (courier.isCommitted || luke.stance !== 'ground') return courier.next();
    if (state.steps < resumeAt) return {};

    const isThreatened = isInDanger(state, seen, reaction);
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
    const feints = stepsBetweenFeints > 0 && isCarrying && luke.boost === 0 && isUnderFire(state, seen);
    return feints && state.steps % stepsBetweenFeints < feint.steps ? {} : courier.next();
  };
}

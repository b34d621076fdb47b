import { clamp, nextRandom, randomBelow, seedRandom, type Point } from '../../../shared/engine/index.ts';
import { lukeReach, nestShots, shotSpeed } from '../crow.ts';
import { closestApproach, crossesRoof, distance, nearest, toward } from '../geometry.ts';
import { tutorial } from '../levels.ts';
import { chestOf } from '../luke.ts';
import type { MirrorDeliveryInput, MirrorDeliveryState } from '../state.ts';
import { findTiles, tiles, tileSize, worldWidth } from '../world.ts';
import { createNavigator } from './airways.ts';
import { createSenses, type Glimpse } from './senses.ts';
import { reactionSteps, type Skill } from './skills.ts';

/** A person's hand on a mouse: it takes time to get there, to click, and to line up, and it is never quite true. */
interface Hand {
  speed: number;
  stepsPerPeck: number;
  stepsToAim: number;
  aimError: number;
  /** How far above Luke it hovers. From low down, a shot lands before he has seen it. */
  height: number;
  heightSpread: number;
  /** It dives at the crate in the second after a stun, when Luke cannot hit it. */
  rams: boolean;
}

const hands: Record<Skill, Hand> = {
  easy: {
    speed: 7,
    stepsPerPeck: 18,
    stepsToAim: 22,
    aimError: 9,
    height: 96,
    heightSpread: 50,
    rams: false,
  },
  normal: {
    speed: 9,
    stepsPerPeck: 12,
    stepsToAim: 16,
    aimError: 7,
    height: 88,
    heightSpread: 40,
    rams: false,
  },
  hard: { speed: 12, stepsPerPeck: 9, stepsToAim: 8, aimError: 3, height: 84, heightSpread: 4, rams: true },
};

/** In the tutorial it is slow to fire and mostly misses, whatever its skill, since Luke has not yet learnt to shelter. */
const tutorHand: Hand = { ...hands.easy, stepsToAim: 80, aimError: 36 };

const easing = 0.2;
const lowestHeight = 64;

/** It sets off before the stun ends, and leaves before it can be hit again. */
const ramSteps = { windUp: 30, getaway: 16 };

/** When Luke has stood empty-handed for this long, it waits in its nest, where nothing can hurt it. */
const roostSteps = 90;

const wariness = { sight: 26, cat: 44, luke: lukeReach + 26 };

/** Crumbs lie on Luke's path, so it leaves them while he is this near. */
const crumbWariness = 300;

/** After a break it lets Luke get clear of the pile. */
const gloatingSteps = 30;

export function pilotCrow(state: MirrorDeliveryState, skill: Skill): () => MirrorDeliveryInput {
  const { rows } = state.map;
  const [hand, reaction] = [state.level === tutorial ? tutorHand : hands[skill], reactionSteps[skill]];
  const look = createSenses(state, reaction);
  const navigate = createNavigator(rows);
  const nests = findTiles(rows, tiles.nest);
  const whim = { random: seedRandom(state.random) };
  const newAttempt = (): { error: number; height: number; patience: number } => ({
    error: (2 * nextRandom(whim) - 1) * hand.aimError,
    height: hand.height + randomBelow(whim, hand.heightSpread),
    patience: hand.stepsToAim + randomBelow(whim, hand.stepsToAim),
  });
  let attempt = newAttempt();
  let nextPeck = reaction;
  let isFeeding = true;
  let idleSteps = roostSteps;
  let knownBreaks = state.breaks;

  /** Over where Luke will be when a shot gets there, or nothing if a roof covers him. */
  const firingPoint = ({ luke, lukeSpeed }: Glimpse): Point | undefined => {
    for (const height of [attempt.height, lowestHeight]) {
      const lead = reaction + height / shotSpeed;
      const x = clamp(luke.x + lukeSpeed.x * lead + attempt.error, 8, worldWidth - 8);
      const point = { x, y: Math.max(luke.y - height, tileSize + 6) };
      if (!crossesRoof(rows, { x, y: point.y - 6 }, { x, y: luke.y - tileSize }, 7)) return point;
    }
    return undefined;
  };

  const escape = ({ sight, cat, luke, lukeSpeed }: Glimpse): Point | undefined => {
    const { crow } = state;
    if (crow.hidden || crow.guard > reaction) return undefined;
    const chest = chestOf({
      x: luke.x + lukeSpeed.x * reaction,
      y: luke.y + Math.min(0, Math.max(lukeSpeed.y, -2)) * reaction,
    });
    const dangers: [Point | undefined, number][] = [
      [sight, wariness.sight],
      [cat, wariness.cat],
      [chest, wariness.luke],
    ];
    const [danger] = dangers.find(([point, range]) => point && distance(point, crow) < range) ?? [];
    if (!danger) return undefined;
    const away = { x: crow.x + (crow.x < danger.x ? -40 : 40), y: crow.y - 20 };
    return crossesRoof(rows, crow, away, 4) ? nearest(nests, crow) : away;
  };

  return () => {
    const { crow } = state;
    const seen = look();
    if (seen.breaks !== knownBreaks) attempt.patience += gloatingSteps;
    knownBreaks = seen.breaks;
    const isClearOfLuke = (food: Point): boolean => closestApproach(crow, food, seen.luke) > 2 * lukeReach;
    const nest = nearest(nests.filter(isClearOfLuke), crow) ?? nearest(nests, crow);
    const isUnguarded = (food: Point): boolean =>
      distance(food, seen.luke) > crumbWariness && isClearOfLuke(food);
    const crumb = nearest(state.crumbs.filter(isUnguarded), crow);
    if (crow.shots >= nestShots) isFeeding = false;
    else if (crow.shots === 0 || !seen.isCarrying) isFeeding = true;

    idleSteps = seen.isCarrying || seen.lukeSpeed.x !== 0 || seen.lukeSpeed.y !== 0 ? 0 : idleSteps + 1;
    const isRoosting = idleSteps >= roostSteps;

    const wantsCrumb =
      crumb &&
      !isRoosting &&
      crow.stun === 0 &&
      isFeeding &&
      (!nest || distance(crumb, crow) < 1.5 * distance(nest, crow));
    const food = wantsCrumb ? { x: crumb.x, y: crumb.y - 8 } : isFeeding || isRoosting ? nest : undefined;
    const perch = food ? undefined : firingPoint(seen);
    const isRamming =
      hand.rams && seen.isCarrying && crow.stun < ramSteps.windUp && crow.guard > ramSteps.getaway;
    if (isRamming) {
      const chest = chestOf({ x: seen.luke.x + seen.lukeSpeed.x * reaction, y: seen.luke.y });
      return { pointer: toward(crow, navigate(crow, chest), hand.speed) };
    }
    const goal = escape(seen) ?? food ?? perch ?? crow;
    const waypoint = navigate(crow, goal);
    const stride = clamp(distance(crow, goal) * easing + Math.abs(seen.lukeSpeed.x), 1, hand.speed);
    const input: MirrorDeliveryInput = { pointer: toward(crow, waypoint, stride) };

    if (food && distance(crow, food) < 6) input.peck = --nextPeck <= 0;
    if (input.peck) nextPeck = hand.stepsPerPeck;
    if (
      perch &&
      seen.isCarrying &&
      --attempt.patience <= 0 &&
      Math.abs(crow.x - perch.x) < 8 &&
      Math.abs(crow.y - perch.y) < 24
    ) {
      input.shoot = true;
      attempt = newAttempt();
    }
    return input;
  };
}

/** Searches for the quickest trip: to a crate, by way of any dispensers and candies that help, on to Granny, and back. */
import { breaksOnLanding, topSpeed } from '../body.ts';
import { boostSteps, pocketSize } from '../luke.ts';
import { standsAt, tiles, type Rows } from '../world.ts';
import { bodyAt } from './footholds.ts';
import { findMoves, type Move } from './moves.ts';

export const stages = { fetching: 0, carrying: 1, returning: 2 } as const;

export interface Situation {
  hold: number;
  stage: (typeof stages)[keyof typeof stages];
  candies: number;
  boost: number;
}

export interface Errand {
  weight: number;
  crateHold: number;
  /** Where he must be able to get to afterwards, for the next crate. */
  nextHold?: number;
  isHurried: boolean;
}

export interface Leg {
  from: number;
  action: Move | 'pick-up' | 'buy' | 'eat' | 'deliver';
  /** It was planned at candy speed. */
  boosted: boolean;
}

export interface Route {
  /** As far as the delivery. The way back is planned again from there. */
  legs: Leg[];
  /** The whole trip's time. */
  steps: number;
}

/** What the pilot has learnt about a map. */
export interface Atlas {
  rows: Rows;
  /** By top speed, and then by foothold. */
  moves: Map<number, Map<number, Move[]>>;
  /** Moves that did not work when he got there. */
  failed: Set<Move>;
}

interface Label extends Situation {
  cost: number;
  leg?: Leg;
  before?: Label;
}

/** The steps that go on stopping and lining up. */
const delays = { grab: 12, flight: 18 };

/** The steps that a candy has to save. Crumbs arm the Crow, so that is a lot unless time is short. */
const candyPrice = { usual: 230, hurried: 12 };

/** Candy that must be left over after a flight, because real trips run a little late. */
const spareBoost = 25;

/** The search pauses after this much work, which keeps every step of the pilot short. */
const work = { perStep: 2400, perSurvey: 150, perMoveFound: 20 };

function keyOf({ hold, stage, candies, boost }: Situation): number {
  return ((hold * 3 + stage) * 4 + candies) * 4 + Math.ceil((3 * boost) / boostSteps);
}

function routeTo(end: Label, price: number): Route {
  const route: Route = { legs: [], steps: end.cost };
  for (let label: Label | undefined = end; label?.leg; label = label.before) {
    if (label.leg.action === 'eat') route.steps -= price;
    if (label.before?.stage !== stages.returning) route.legs.unshift(label.leg);
  }
  return route;
}

/** Dijkstra's search, with a bucket for each whole step of cost. It yields between slices of work. */
export function* findRoute(
  atlas: Atlas,
  start: Situation,
  errand: Errand,
): Generator<void, Route | undefined> {
  const { rows } = atlas;
  const price = errand.isHurried ? candyPrice.hurried : candyPrice.usual;
  const buckets: (Label[] | undefined)[] = [[{ ...start, cost: 0 }]];
  const cheapest = new Map<number, number>();
  let effort = 0;

  const movesFrom = (hold: number, speed: number): Move[] => {
    const known = atlas.moves.get(speed) ?? new Map<number, Move[]>();
    let moves = known.get(hold);
    if (!moves) {
      moves = findMoves(rows, hold, speed);
      atlas.moves.set(speed, known.set(hold, moves));
      effort += work.perSurvey + work.perMoveFound * moves.length;
    }
    effort += moves.length;
    return moves;
  };
  const offer = (before: Label, action: Leg['action'], extra: number, next: Situation): void => {
    const [key, cost] = [keyOf(next), before.cost + extra];
    if (cost >= (cheapest.get(key) ?? Infinity)) return;
    cheapest.set(key, cost);
    const { hold, stage, candies, boost } = next;
    const leg = { from: before.hold, action, boosted: before.boost > spareBoost };
    (buckets[Math.floor(cost)] ??= []).push({ hold, stage, candies, boost, cost, leg, before });
  };
  const offerActions = (label: Label): void => {
    const { hold, stage, candies } = label;
    const here = bodyAt(hold);
    const boost = Math.max(0, label.boost - delays.grab);
    if (stage === stages.fetching && hold === errand.crateHold)
      offer(label, 'pick-up', delays.grab, { hold, stage: stages.carrying, candies, boost });
    // Candy runs on while he plans the way back, so he does not count on what is left of it.
    if (stage === stages.carrying && standsAt(rows, here, tiles.zone))
      offer(label, 'deliver', delays.grab, { hold, stage: stages.returning, candies, boost: 0 });
    if (candies < pocketSize && standsAt(rows, here, tiles.dispenser))
      offer(label, 'buy', delays.grab, { hold, stage, candies: pocketSize, boost });
    if (candies > 0) offer(label, 'eat', price, { hold, stage, candies: candies - 1, boost: boostSteps });
  };
  const offerMoves = (label: Label): void => {
    const { hold, stage, candies, boost } = label;
    const weight = stage === stages.carrying ? errand.weight : 0;
    const boosted = boost > spareBoost;
    for (const move of movesFrom(hold, topSpeed(weight, boosted))) {
      const steps = move.steps + (move.flight ? delays.flight : 0);
      if (move.flight && boosted && steps + spareBoost > boost) continue;
      // A crate that is handed over in mid-air is safe from the landing.
      const delivers = weight > 0 && move.delivers;
      if ((!delivers && breaksOnLanding(weight, move.impact)) || atlas.failed.has(move)) continue;
      offer(label, move, steps, {
        hold: move.to,
        stage: delivers ? stages.returning : stage,
        candies: move.buys ? pocketSize : candies,
        boost: delivers ? 0 : Math.max(0, boost - steps),
      });
    }
  };

  for (let whole = 0; whole < buckets.length; whole++) {
    for (const label of buckets[whole] ?? []) {
      if (label.cost > (cheapest.get(keyOf(label)) ?? Infinity)) continue;
      if (label.stage === stages.returning && label.hold === (errand.nextHold ?? label.hold))
        return routeTo(label, price);
      offerActions(label);
      offerMoves(label);
      if (effort > work.perStep) {
        effort = 0;
        yield;
      }
    }
  }
  return undefined;
}

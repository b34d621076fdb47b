/** Searches for the quickest trip: to a crate, by way of any dispensers and candies that help, and on to Granny. */
import { breaksOnLanding, topSpeed } from '../body.ts';
import { boostSteps, pocketSize } from '../luke.ts';
import { standsAt, tiles, type Rows } from '../world.ts';
import { bodyAt, nowhere } from './footholds.ts';
import { findMoves, type Move } from './moves.ts';

export interface Situation {
  hold: number;
  carrying: boolean;
  candies: number;
  boost: number;
}

export interface Errand {
  weight: number;
  crateHold: number;
}

export interface Leg {
  from: number;
  action: Move | 'pick-up' | 'buy' | 'eat' | 'deliver';
  /** It was planned at candy speed. */
  boosted: boolean;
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

/** In steps. Crumbs arm the Crow, so a candy has to save more time than it takes to eat. */
const costs = { candy: 170, buy: 24, flight: 10 };

/** Candy that must be left over after a flight, because real trips run a little late. */
const spareBoost = 25;

/** The search pauses after this much work, which keeps every step of the pilot short. */
const work = { perStep: 700, perSurvey: 60 };

function keyOf({ hold, carrying, candies, boost }: Situation): number {
  return ((hold * 2 + (carrying ? 1 : 0)) * 4 + candies) * 4 + Math.ceil((3 * boost) / boostSteps);
}

function legsTo(end: Label): Leg[] {
  const legs: Leg[] = [];
  for (let label: Label | undefined = end; label?.leg; label = label.before) legs.push(label.leg);
  return legs.reverse();
}

/** Dijkstra's search, with a bucket for each whole step of cost. It yields between slices of work. */
export function* findRoute(
  atlas: Atlas,
  start: Situation,
  errand: Errand,
): Generator<void, Leg[] | undefined> {
  const { rows } = atlas;
  const buckets: (Label[] | undefined)[] = [[{ ...start, cost: 0 }]];
  const cheapest = new Map<number, number>();
  let effort = 0;

  const movesFrom = (hold: number, speed: number): Move[] => {
    const known = atlas.moves.get(speed) ?? new Map<number, Move[]>();
    let moves = known.get(hold);
    if (!moves) {
      moves = findMoves(rows, hold, speed);
      atlas.moves.set(speed, known.set(hold, moves));
      effort += work.perSurvey;
    }
    return moves;
  };
  const offer = (
    before: Label,
    action: Leg['action'],
    extra: number,
    next: Situation,
    boosted = false,
  ): void => {
    const [key, cost] = [keyOf(next), before.cost + extra];
    if (cost >= (cheapest.get(key) ?? Infinity)) return;
    cheapest.set(key, cost);
    const { hold, carrying, candies, boost } = next;
    const leg = { from: before.hold, action, boosted };
    (buckets[Math.floor(cost)] ??= []).push({ hold, carrying, candies, boost, cost, leg, before });
  };

  for (let whole = 0; whole < buckets.length; whole++) {
    for (const label of buckets[whole] ?? []) {
      if (label.cost > (cheapest.get(keyOf(label)) ?? Infinity)) continue;
      if (++effort > work.perStep) {
        effort = 0;
        yield;
      }
      const { hold, carrying, candies, boost } = label;
      if (hold === nowhere) return legsTo(label);
      const here = bodyAt(hold);
      if (carrying && standsAt(rows, here, tiles.zone)) {
        return [...legsTo(label), { from: hold, action: 'deliver', boosted: false }];
      }
      if (!carrying && hold === errand.crateHold)
        offer(label, 'pick-up', 1, { hold, carrying: true, candies, boost: Math.max(0, boost - costs.buy) });
      if (candies < pocketSize && standsAt(rows, here, tiles.dispenser)) {
        offer(label, 'buy', costs.buy, {
          hold,
          carrying,
          candies: pocketSize,
          boost: Math.max(0, boost - costs.buy),
        });
      }
      if (candies > 0)
        offer(label, 'eat', costs.candy, { hold, carrying, candies: candies - 1, boost: boostSteps });

      const weight = carrying ? errand.weight : 0;
      const boosted = boost > spareBoost;
      for (const move of movesFrom(hold, topSpeed(weight, boosted))) {
        const steps = move.steps + (move.flight ? costs.flight : 0);
        if (move.flight && boosted && steps + spareBoost > boost) continue;
        if (breaksOnLanding(weight, move.impact) || atlas.failed.has(move)) continue;
        // A crate that is handed over in mid-air ends the trip there.
        const to = carrying && move.delivers ? nowhere : move.to;
        offer(
          label,
          move,
          steps,
          { hold: to, carrying, candies, boost: Math.max(0, boost - steps) },
          boosted,
        );
      }
    }
  }
  return undefined;
}

/** Chooses the next crate and the way to take it, a slice of thought at a time. */
import { carriedCrate, crateInReach } from '../crates.ts';
import { distance } from '../geometry.ts';
import type { Crate, MirrorDeliveryState } from '../state.ts';
import { floorHoldAt, holdOf } from './footholds.ts';
import type { Move } from './moves.ts';
import { findRoute, stages, type Atlas, type Leg, type Route } from './route.ts';

export interface Plan {
  crate: Crate;
  legs: Leg[];
}

/** How much longer than planned a trip may take at an easy pace. */
const dawdling = 1.3;

export class Planner {
  /** With his hands free, he found no way to deliver any crate. */
  hasGivenUp = false;

  #isTimeShort = false;
  #isOpposed = false;
  readonly #state: MirrorDeliveryState;
  readonly #atlas: Atlas;

  constructor(state: MirrorDeliveryState) {
    this.#state = state;
    this.#atlas = { rows: state.map.rows, moves: new Map(), failed: new Set() };
  }

  /** He eats all the candy that helps, and does not stop to find his feet. With the Crow about, care comes first. */
  get isHurried(): boolean {
    return this.#isTimeShort && !this.#isOpposed;
  }

  watchCrow(): void {
    const { crow, map } = this.#state;
    this.#isOpposed ||= crow.shots > 0 || distance(crow, map.crow) > 0;
  }

  avoid(move: Move): void {
    this.#atlas.failed.add(move);
  }

  /** A trip with no way back is the last resort, so a crate that needs one is left until the end. */
  *plan(): Generator<void, Plan | undefined> {
    const state = this.#state;
    const carried = carriedCrate(state);
    const waiting = state.crates.filter(({ place }) => place === 'ground');
    const choices = carried ? [carried] : [crateInReach(state) ?? [], waiting].flat();
    const isLast = waiting.length === (carried ? 0 : 1);
    for (const mustReturn of isLast ? [false] : [true, false]) {
      const tried = new Set<string>();
      for (const crate of choices) {
        const kind = `${crate.weight} ${crate.y}`;
        if (tried.has(kind)) continue;
        tried.add(kind);
        const next = mustReturn ? waiting.find((other) => other !== crate) : undefined;
        let route = yield* this.#search(crate, next);
        if (route && !this.#isTimeShort && this.#timeForAll(crate, route) > state.stepsLeft) {
          this.#isTimeShort = true;
          if (this.isHurried) route = yield* this.#search(crate, next);
        }
        if (route) return { crate, legs: route.legs };
      }
    }
    this.hasGivenUp = !carried;
    if (this.hasGivenUp) this.#atlas.failed.clear();
    return undefined;
  }

  #search(crate: Crate, next: Crate | undefined): Generator<void, Route | undefined> {
    const { luke, map } = this.#state;
    const holdUnder = ({ x, y }: Crate): number => floorHoldAt(map.rows, x, y);
    const stage = crate.place === 'carried' ? stages.carrying : stages.fetching;
    return findRoute(
      this.#atlas,
      { hold: holdOf(map.rows, luke), stage, candies: luke.candies, boost: luke.boost },
      {
        weight: crate.weight,
        crateHold: holdUnder(crate),
        nextHold: next && holdUnder(next),
        isHurried: this.isHurried,
      },
    );
  }

  /** Judges every trip that is left by this one. About two thirds of a trip goes on carrying. */
  #timeForAll(crate: Crate, { steps }: Route): number {
    const trips = this.#state.crates
      .filter(({ place }) => place !== 'delivered')
      .reduce((sum, { weight }) => sum + (1 + (2 * (weight + 1)) / (crate.weight + 1)) / 3, 0);
    return trips * steps * dawdling;
  }
}

/** Walks Luke's trips, one key press at a time. */
import { breaksOnLanding, moveBody, topSpeed, type Keys } from '../body.ts';
import { carriedCrate, crateInReach } from '../crates.ts';
import { pocketSize } from '../luke.ts';
import type { Crate, MirrorDeliveryInput, MirrorDeliveryState } from '../state.ts';
import { ladderColumn, standsAt, tiles, type Rows } from '../world.ts';
import { bodyAt, copyBody, holdOf, isLadderHold, nowhere, rowOfHold } from './footholds.ts';
import { canStop, flightKeys, longestFlight, steer, type Flight, type Move } from './moves.ts';
import type { Plan, Planner } from './planner.ts';
import type { Leg } from './route.ts';

/** Where else to try a flight from, when it does not work from where it was planned. */
const shuffles = [0, 3, -1, 6, 9];

/** Steps on one leg, or with no route, before he thinks again. */
const patience = 400;

function isMove(action: Leg['action'] | undefined): action is Move {
  return typeof action === 'object';
}

function isLevelWalk(leg: Leg | undefined): leg is Leg & { action: Move } {
  if (!leg || !isMove(leg.action) || leg.action.flight) return false;
  return (
    rowOfHold(leg.from) === rowOfHold(leg.action.to) && isLadderHold(leg.from) === isLadderHold(leg.action.to)
  );
}

export class Courier {
  readonly #state: MirrorDeliveryState;
  readonly #rows: Rows;
  readonly #planner: Planner;
  #search?: Generator<void, Plan | undefined>;
  #legs: Leg[] = [];
  #crate?: Crate;
  #flying?: { move: Move; flight: Flight; hasLeft: boolean; landings: number };
  #isStuck = false;
  #stepsOnLeg = 0;
  #shuffle = 0;

  constructor(state: MirrorDeliveryState, planner: Planner) {
    this.#state = state;
    this.#rows = state.map.rows;
    this.#planner = planner;
  }

  /** Whether he is in the middle of a jump or its run-up, and cannot attend to anything else. */
  get isCommitted(): boolean {
    return this.#flying !== undefined;
  }

  forgetRoute(): void {
    this.#legs = [];
    this.#search = undefined;
  }

  abandonFlight(): void {
    this.#flying = undefined;
    this.forgetRoute();
  }

  next(): MirrorDeliveryInput {
    const { luke } = this.#state;
    if (carriedCrate(this.#state) && standsAt(this.#rows, luke, tiles.zone)) {
      this.forgetRoute();
      return { ...this.#fly(), grab: true };
    }
    const buys = luke.candies < pocketSize && standsAt(this.#rows, luke, tiles.dispenser);
    return buys ? { ...this.#move(), grab: true } : this.#move();
  }

  #move(): MirrorDeliveryInput {
    const { luke } = this.#state;
    const keys = this.#fly();
    if (keys) return keys;
    if (luke.stance === 'air') return {};
    if (this.#legs.length === 0) return this.#think();
    if (++this.#stepsOnLeg > patience) this.forgetRoute();
    return this.#follow();
  }

  get #weight(): number {
    return carriedCrate(this.#state)?.weight ?? 0;
  }

  #think(): MirrorDeliveryInput {
    const { luke } = this.#state;
    if (luke.vx !== 0) return {};
    if (this.#isStuck && this.#weight > 0) {
      // With his hands free he may reach a dispenser that he cannot reach loaded.
      if (luke.stance === 'ladder') return { down: true };
      this.#isStuck = false;
      return { grab: true };
    }
    if (this.#isStuck && ++this.#stepsOnLeg < patience) return {};
    const { done, value: plan } = (this.#search ??= this.#planner.plan()).next();
    if (!done) return {};
    this.#search = undefined;
    this.#crate = plan?.crate;
    this.#legs = plan?.legs ?? [];
    this.#isStuck = !plan;
    this.#stepsOnLeg = this.#shuffle = 0;
    return {};
  }

  #finishLeg(): void {
    this.#legs.shift();
    this.#stepsOnLeg = this.#shuffle = 0;
  }

  #follow(): MirrorDeliveryInput {
    const leg = this.#legs[0];
    if (!leg) return {};
    const { luke } = this.#state;
    const { action, from } = leg;
    const hold = holdOf(this.#rows, luke);
    if (this.#isDone(action, hold)) {
      this.#finishLeg();
      return this.#follow();
    }
    const isBeside = Math.abs(hold - from) === 2;
    if (hold !== from && !isBeside) {
      this.forgetRoute();
      return {};
    }
    if (isMove(action))
      return action.flight ? this.#lineUp(leg, action, action.flight) : this.#walk(leg, action);
    if (action === 'eat') {
      this.#finishLeg();
      return { ...this.#follow(), candy: true };
    }
    if (action === 'pick-up' && this.#crate) {
      const within = crateInReach(this.#state);
      return { ...steer(luke, this.#crate.x), grab: within === this.#crate || within?.x === this.#crate.x };
    }
    return steer(luke, bodyAt(from).x);
  }

  #isDone(action: Leg['action'], hold: number): boolean {
    if (isMove(action)) return hold === action.to && !action.flight;
    if (action === 'buy') return this.#state.luke.candies === pocketSize;
    if (action !== 'pick-up' || this.#weight === 0) return false;
    if (this.#weight !== this.#crate?.weight) this.forgetRoute();
    return true;
  }

  #walk(leg: Leg, move: Move): Keys {
    const { luke } = this.#state;
    const target = bodyAt(move.to);
    if (isLevelWalk(leg)) {
      // He heads for the end of the stretch, so he does not slow down at every tile.
      let last = move;
      for (const later of this.#legs) {
        if (later.action === 'eat') continue;
        if (!isLevelWalk(later) || (later.action.to - later.from) * (move.to - leg.from) < 0) break;
        last = later.action;
      }
      return steer(luke, bodyAt(last.to).x);
    }
    const up = target.y < bodyAt(leg.from).y;
    if (luke.stance === 'ladder') return { up, down: !up };
    const isAtLadder =
      Math.abs(luke.x + luke.vx - target.x) < 6 && ladderColumn(this.#rows, luke.x, target.y) !== -1;
    return { ...steer(luke, target.x), up: isAtLadder && up, down: isAtLadder && !up };
  }

  /** Goes as soon as the flight would work from where he is, and until then edges toward its mark. */
  #lineUp(leg: Leg, move: Move, flight: Flight): MirrorDeliveryInput {
    const { luke } = this.#state;
    if (this.#rehearse(move, flight)) {
      this.#finishLeg();
      this.#flying = { move, flight, hasLeft: false, landings: 0 };
      return this.#fly() ?? {};
    }
    if (leg.boosted && luke.boost <= move.steps) {
      if (luke.candies === 0) this.forgetRoute();
      return { candy: true };
    }
    const keys = steer(luke, flight.startX + flight.direction * (shuffles[this.#shuffle] ?? 0));
    const rise = bodyAt(leg.from).y - luke.y;
    if (Math.abs(rise) > 1) return { up: rise < 0, down: rise > 0 };
    const isOnMark = !keys.left && !keys.right && luke.vx === 0;
    if (isOnMark && leg.boosted === luke.boost > 0 && ++this.#shuffle >= shuffles.length) {
      this.#planner.avoid(move);
      this.forgetRoute();
    }
    return keys;
  }

  #rehearse(move: Move, flight: Flight): boolean {
    const { luke } = this.#state;
    const body = copyBody(luke);
    let weight = this.#weight;
    let hasLeft = false;
    let landings = 0;
    let hasBought = false;
    for (let step = 0; step < longestFlight; step++) {
      const speed = topSpeed(weight, luke.boost > step);
      const keys = flightKeys(this.#rows, body, flight, move.to, speed);
      const delivers = weight > 0 && standsAt(this.#rows, body, tiles.zone);
      if (delivers) weight = 0;
      hasBought ||= standsAt(this.#rows, body, tiles.dispenser);
      const impact = moveBody(body, keys, this.#rows, delivers ? topSpeed(0, luke.boost > step) : speed);
      if (breaksOnLanding(weight, impact)) return false;
      const hold = holdOf(this.#rows, body);
      if (hasLeft && hold !== nowhere && ++landings > (move.stones ?? 0)) {
        // With the crate gone he is quicker, and may come down somewhere else.
        if (move.delivers && this.#weight > 0) return weight === 0;
        return hold === move.to && canStop(this.#rows, body) && (hasBought || !move.buys);
      }
      hasLeft = hold === nowhere;
    }
    return false;
  }

  #fly(): Keys | undefined {
    const { luke } = this.#state;
    const flying = this.#flying;
    if (!flying) return undefined;
    const isInAir = luke.stance === 'air';
    const hasEnded = flying.hasLeft && !isInAir && ++flying.landings > (flying.move.stones ?? 0);
    if (hasEnded || (!isInAir && ++this.#stepsOnLeg > longestFlight)) return (this.#flying = undefined);
    flying.hasLeft = isInAir;
    return flightKeys(
      this.#rows,
      luke,
      flying.flight,
      flying.move.to,
      topSpeed(this.#weight, luke.boost > 0),
    );
  }
}

/** Plans Luke's trips and walks them, one key press at a time. */
import { breaksOnLanding, moveBody, topSpeed, type Keys } from '../body.ts';
import { carriedCrate, crateInReach } from '../crates.ts';
import { pocketSize } from '../luke.ts';
import type { Crate, MirrorDeliveryInput, MirrorDeliveryState } from '../state.ts';
import { ladderColumn, standsAt, tiles, type Rows } from '../world.ts';
import { bodyAt, copyBody, floorHoldAt, holdOf, isLadderHold, nowhere, rowOfHold } from './footholds.ts';
import { flightKeys, longestFlight, steer, type Flight, type Move } from './moves.ts';
import { findRoute, type Atlas, type Leg } from './route.ts';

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
  /** The last search found no way to deliver a crate. */
  isStuck = false;

  readonly #state: MirrorDeliveryState;
  readonly #rows: Rows;
  readonly #atlas: Atlas;
  #search?: Generator<void, Leg[] | undefined>;
  #legs: Leg[] = [];
  #crate?: Crate;
  #flying?: { move: Move; flight: Flight; hasLeft: boolean };
  #stepsOnLeg = 0;
  #shuffle = 0;
  #failures = 0;

  constructor(state: MirrorDeliveryState) {
    this.#state = state;
    this.#rows = state.map.rows;
    this.#atlas = { rows: this.#rows, moves: new Map(), failed: new Set() };
  }

  /** Whether he is in the middle of a jump or its run-up, and cannot attend to anything else. */
  get isCommitted(): boolean {
    return this.#flying !== undefined;
  }

  forgetRoute(): void {
    this.#legs = [];
    this.#search = undefined;
  }

  next(): MirrorDeliveryInput {
    const { luke } = this.#state;
    if (carriedCrate(this.#state) && standsAt(this.#rows, luke, tiles.zone)) {
      this.forgetRoute();
      return { ...this.#fly(), grab: true };
    }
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
    const { luke, crates } = this.#state;
    if (luke.vx !== 0 || (this.isStuck && ++this.#stepsOnLeg < patience)) return {};
    if (!this.#search) {
      const carried = carriedCrate(this.#state);
      const waiting = crates.filter(({ place }) => place === 'ground');
      // After a failed search he tries the next crate, which may be lighter or better placed.
      const crate =
        carried ??
        (this.#failures === 0 ? crateInReach(this.#state) : undefined) ??
        waiting[this.#failures % waiting.length];
      if (!crate) return {};
      this.#crate = crate;
      this.#search = findRoute(
        this.#atlas,
        {
          hold: holdOf(this.#rows, luke),
          carrying: crate === carried,
          candies: luke.candies,
          boost: luke.boost,
        },
        { weight: crate.weight, crateHold: floorHoldAt(this.#rows, crate.x, crate.y) },
      );
    }
    const { done, value: legs } = this.#search.next();
    if (!done) return {};
    this.#search = undefined;
    this.#legs = legs ?? [];
    this.#failures = legs ? 0 : this.#failures + 1;
    this.isStuck = this.#failures >= crates.length;
    this.#stepsOnLeg = this.#shuffle = 0;
    if (this.isStuck) this.#atlas.failed.clear();
    // With his hands free he may reach a dispenser that he cannot reach loaded.
    return { grab: !legs && this.#weight > 0 };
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
    const grab = action === 'buy' && standsAt(this.#rows, luke, tiles.dispenser);
    return { ...steer(luke, bodyAt(from).x), grab };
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
      this.#flying = { move, flight, hasLeft: false };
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
      this.#atlas.failed.add(move);
      this.forgetRoute();
    }
    return keys;
  }

  #rehearse(move: Move, flight: Flight): boolean {
    const { luke } = this.#state;
    const body = copyBody(luke);
    const weight = this.#weight;
    let hasLeft = false;
    for (let step = 0; step < longestFlight; step++) {
      const speed = topSpeed(weight, luke.boost > step);
      const impact = moveBody(body, flightKeys(this.#rows, body, flight, move.to, speed), this.#rows, speed);
      const hold = holdOf(this.#rows, body);
      if (hold === nowhere) hasLeft = true;
      else if (hasLeft) return hold === move.to && !breaksOnLanding(weight, impact);
    }
    return false;
  }

  #fly(): Keys | undefined {
    const { luke } = this.#state;
    const flying = this.#flying;
    if (!flying) return undefined;
    if (luke.stance === 'air') flying.hasLeft = true;
    else if (flying.hasLeft || ++this.#stepsOnLeg > longestFlight) return (this.#flying = undefined);
    return flightKeys(
      this.#rows,
      luke,
      flying.flight,
      flying.move.to,
      topSpeed(this.#weight, luke.boost > 0),
    );
  }
}

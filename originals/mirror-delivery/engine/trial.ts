import { cratesLeft } from './crates.ts';
import { createMirrorDelivery } from './game.ts';
import { hasTile, type Level } from './level.ts';
import { pilotLuke } from './pilot/luke-pilot.ts';
import { Planner } from './pilot/planner.ts';
import { stepsPerSecond, tiles } from './world.ts';

export type Verdict =
  | { result: 'no-zone' }
  /** The pilot delivers every crate in `seconds`, within the limit or not. */
  | { result: 'finishes' | 'too-slow'; seconds: number }
  | { result: 'no-route'; weight: number };

/** A trip that takes longer than this is going round in circles. */
const longestTrip = 300 * stepsPerSecond;

/** Has the pilot play a level with nobody in its way. It yields after each step, so a caller can spread the work. */
export function* tryLevel(level: Level): Generator<void, Verdict> {
  if (!hasTile(level, tiles.zone)) return { result: 'no-zone' };
  const game = createMirrorDelivery({ level });
  const { state } = game;
  const planner = new Planner(state);
  const pilot = pilotLuke(state, 'normal', planner);
  for (let left = cratesLeft(state), trip = 0; left > 0; trip++) {
    Object.assign(state, { stepsLeft: Math.max(state.stepsLeft, 2), breaks: 0 });
    Object.assign(state.crow, { guard: longestTrip, stun: longestTrip });
    game.step(pilot());
    if (cratesLeft(state) < left) [left, trip] = [cratesLeft(state), 0];
    if (planner.hasGivenUp || trip > longestTrip) {
      const weights = state.crates.filter(({ place }) => place !== 'delivered').map(({ weight }) => weight);
      return { result: 'no-route', weight: Math.min(...weights) };
    }
    yield;
  }
  const seconds = Math.ceil(state.steps / stepsPerSecond);
  return { result: seconds <= level.seconds ? 'finishes' : 'too-slow', seconds };
}
